pack:
  id: court
  name: The Long Dance
  format: 1

adventures:
  court:
    name: The Long Dance
    description: A ball in its three hundredth year, with masks, mirrors, and a hostess who will not let the music stop.
    recipe: court
    theme: court_gilt
    ruleset: aff
    delve: true
    painting: paintings/court
    storeys:
      - {name: The Receiving Rooms, music: minuet, ambient: "#7c7480"}
      - {name: The Hall of Mirrors, music: minuet, ambient: "#687898", theme: court_mirrors}
      - {name: The Small Hours, music: minuet, ambient: "#786480", theme: court_damask}
    intro: >-
      On the best night of her life, Lady Evermay leaned out over the well and wished that it might never
      end, nor anyone who was at it. By morning there was a lawn where the house had been.


      You hear it before you see it, coming up through your boots in threes. Then the tunnel turns a corner
      and has a carpet. Every candle is lit, every guest is on their feet, and not one of them has had any
      flesh on those feet for two hundred years. Nobody likes to be the first to leave.
    goal:
      music_stopped: Stop the music
    supplies: [rope, oil_flask]
    outfit: [stamina_potion, leather_hauberk, 15 gp]
    oil: 600
    treasure: 400 gp
    wanderers:
      tables: [court_footmen, court_stragglers]
      tell: Somewhere behind you, a voice is asking whether anybody knows those people.
    retreat_warning: >-
      It is very early to be going. Climb out now, and the adventure ends as a retreat.
    on_sleep:
      - after: 1d3 hours
        then:
          - tell: You wake to a discreet cough. Guests are not permitted to lie down.
          - {spawn: footman, count: 2}
    endings:
      - result: won
        if: last_dance
        name: Carriages
        text: >-
          They go up the stairs in twos, yawning, and saying what a lovely time they have had. The gentleman
          in black hands each of them in. She is the last, with her shoes in her hand, and she looks about
          nineteen. It is just getting light.
      - result: won
        name: The morning after
        text: >-
          The quiet goes through the house from room to room, and everywhere it goes there is a small sound
          of things sitting down. You wade out through wigs. For a week you catch yourself walking in threes.
      - result: retreat
        name: Leaving early
        text: >-
          You slip away without thanking anybody. An invitation comes next morning, and the morning after
          that. They are all for the same night.
      - result: lost
        name: Your adventure ends here
        text: >-
          You lie still for a moment, and it is very pleasant. Then somebody helps you up, and brushes you
          down, and you find that you know the steps.
