pack:
  id: unlit
  name: The Unlit
  format: 1

adventures:
  unlit:
    name: The Unlit
    description: A shuttered house with little oil, things that eat light, and whatever keeps the wishes.
    recipe: unlit
    theme: unlit_house
    ruleset: aff
    delve: true
    painting: paintings/unlit
    storeys:
      - {name: The Shut House, music: lullaby}
      - {name: Below Stairs, music: lullaby, theme: unlit_cellars}
      - {name: The Chalk, music: lullaby, theme: unlit_chalk}
    intro: >-
      Somebody has been granting the wishes, and doing it on purpose to annoy. The last of the pennies roll
      under a door at the very bottom of everything. It has a brass plate, with the name polished off.


      You knock, and the whole house holds its breath. Then you notice that your lantern has drawn in its
      flame a little, like a snail. You count your oil twice, and try the handle.
    goal:
      keeper_answered: Answer whatever keeps the wishes
    supplies: [rope, oil_flask, glow_jar]
    outfit: [stamina_potion, leather_hauberk, 20 gp]
    oil: 400
    treasure: 420 gp
    wanderers:
      tables: [unlit_flutter, unlit_rounds]
      tell: Somewhere behind you, a door is closed very gently. Somebody has seen the light.
    retreat_warning: >-
      It would like nothing better. Climb out now, and the adventure ends as a retreat.
    on_sleep:
      - after: 1d3 hours
        then:
          - tell: You wake to a soft lapping noise. Something has its tongue in the lantern.
          - {spawn: wick_moth, count: 2}
    endings:
      - result: won
        if: keeper_wished
        name: Granted
        text: >-
          You shut the door behind you so softly that you are not sure it has latched. People go on throwing
          pennies down the well, and nothing comes of it, and they are on the whole much happier.
      - result: won
        if: keeper_paid
        name: A lid on it
        text: >-
          The lid is oak, with felt on the underside. The town complains for a month. On still nights, if you
          put your ear to it, you can hear somebody a long way down not minding.
      - result: won
        name: Lights up
        text: >-
          You open every shutter on the way out. It is not a bad house, by day. You keep thinking that all it
          wanted was a bit of quiet, and that it has certainly got that.
      - result: retreat
        name: Not at home
        text: >-
          You leave a card. As you reach the top of the rungs it comes up after you, torn in four.
      - result: lost
        name: Your adventure ends here
        text: >-
          The lantern goes last. Somebody puts a sheet over you, and straightens the corners, and goes back
          to work.
