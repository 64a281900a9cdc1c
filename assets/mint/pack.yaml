pack:
  id: mint
  name: The Goblin Mint
  format: 1

adventures:
  mint:
    name: The Goblin Mint
    description: Forges, oil and long drops, and a king who wished to be rich. Best with three heroes.
    recipe: mint
    theme: mint_works
    ruleset: aff
    delve: true
    painting: paintings/mint
    storeys:
      - {name: The Works, music: mint}
      - {name: The Foundries, music: mint, theme: mint_furnaces}
      - {name: The Treasury, music: mint, theme: mint_offices}
    wanderers:
      tables: [mint_day_shift, mint_night_shift]
      tell: A hooter sounds for the change of shift. Somebody is coming to work.
    intro: >-
      New coin is turning up in the markets of Chalice. It is good gold, and still warm, and the face on it
      is screaming.


      Not every wish that went down the well stayed at the bottom. Some rolled further. Behind the last
      chest you find a chute, worn smooth by three hundred years of pennies, and from a long way below comes
      the sound of hammers. You count your oil, and let go.
    goal:
      king_unmade: Put an end to the Gilded King
    supplies: [rope, oil_flask]
    oil: 600
    treasure: 398 gp
    retreat_warning: >-
      The King is still on his throne, and by tomorrow the chute will have a lid on it. Climb out now, and
      the adventure ends as a retreat.
    on_sleep:
      - after: 1d3 hours
        then:
          - tell: You wake to a small snipping noise. Someone is at work on your buttons.
          - {spawn: coin_clipper, count: 2}
    endings:
      - result: won
        if: engraver_freed
        name: A better likeness
        text: >-
          The engraver is waiting at the top of the chute, with her eyes shut and her face to the sun. That
          winter a small medal goes round Chalice, with your heads on it. It is only copper. You find that
          you would not sell it.
      - result: won
        score: 85
        name: Struck rich
        text: >-
          It takes four trips up the rope. Below you the hammers have stopped, and the gold is cooling at
          last. You catch yourself wishing that there had been a little more, and take it back, aloud.
      - result: won
        name: Out of circulation
        text: >-
          You come up singed, deaf and not much richer. But in the markets of Chalice people are turning
          over their change and frowning, for the face on it has shut its mouth, and seems to be asleep.
      - result: retreat
        name: Small change
        text: >-
          You climb out with your eyebrows gone and your life in hand. At the first inn you pay with a
          gold piece, and lay it face down.
      - result: lost
        name: Your adventure ends here
        text: >-
          Nothing is wasted in the Mint. Your buckles go into the pot, and in the spring there is a new
          face on the coins. Those who knew you say that it is very like.
