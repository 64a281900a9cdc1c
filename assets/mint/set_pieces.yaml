# The rooms of the Mint that are more than a fight.
monsters:
  mint_lender:
    extends: goblin
    name: Mr Compound
    proper: true
    sprite: monsters/assayer
    description: His interest in you grows by the minute.
    lore: He has never been known to refuse a loan, or to forget one.
    behaviour: peaceful
    scene: mint_lender
  mint_agitator:
    extends: goblin
    name: Red Nance
    proper: true
    sprite: monsters/stoker~2
    description: She has eight fingers, and a speech about each of the others.
    lore: Every goblin in the Mint agrees with her, one at a time, in private.
    behaviour: peaceful
    scene: mint_agitator

conditions:
  gold_hand:
    name: Golden hand
    description: Blows do 1 more. It is no good for swimming or for climbing.
    sprite: conditions/gilded
    modifiers: {damage: 1, swim: -4, climb: -4}
  gold_skin:
    name: Golden skin
    description: Blows do 1 less, but fire does double.
    sprite: conditions/solid_gold
    modifiers: {protection: 1}
    weak_to: fire

counters:
  # Which sack holds the gold: 1 is the red, 2 the green and 3 the blue.
  true_sack: {most: 3}

scenes:
  # The quenching room
  mint_captive:
    do: [{objective: Free the engraver from her cage, until: engraver_freed, if: not engraver_freed}]
  mint_cage:
    choices:
      - say: Free the engraver
        once: true
        intent: progress
        deed: noble
        do:
          - set: engraver_freed
          - tell: >-
              'Forty years I have cut that face,' says the engraver. 'I should like to do a bird.' She presses
              a flask on {who}, for the King, and is off towards the chute at a surprising speed.
          - give: quench_flask
          - change: {description: Empty but for a stool.}
          - if: {in_fight: true}
            then:
              - tell: Someone will have to tell the King that she is gone. Her gaolers decide to be elsewhere.
              - {stance: fleeing, who: room}
          - close

  # The bell landing
  mint_alarm:
    do:
      - set: bell_rung
      - {sound: alarm_bell}
      - tell: The bell speaks once, and dust jumps from every ledge. Feet are coming, at the double.
      - {spawn: tongsman, at: north_stair}
      - {spawn: stoker, at: north_stair}

  # The dormitory
  mint_savings:
    choices:
      - say: Ease the sock off its nail
        once: true
        intent: progress
        deed: base
        do:
          - test: luck
            pass: [{tell: "It comes away without a chink. Somebody says 'railings', and turns over."}]
            fail: [{tell: There is a hole in the toe. It goes on for a long time.}, {sound: coin_shower}, {noise: 8}]
          - coins: 30
          - change: {description: A nail.}
          - close

  # The assay office
  mint_safe:
    text: "A plate says: OPENS FOUR ROUNDS AFTER WINDING. RINGS THROUGHOUT."
    choices:
      - say: Wind the clock, and stand ready
        once: true
        intent: risk
        if: {in_fight: false}
        do:
          - tell: Wheels begin to turn, slowly, and very loudly. Every goblin in the Mint knows that sound.
          - {sound: alarm_bell}
          - {objective: Hold out until the safe opens, rounds: 4}
          - {spawn: tongsman, at: third_hatch}
          - {spawn: slinger, at: second_hatch}
          - {spawn: coin_clipper, at: first_hatch}
          - {after: 2 rounds, then: [{spawn: stoker, at: first_hatch}, {spawn: oiler, at: third_hatch}]}
          - after: 4 rounds
            then:
              - tell: The last bolt draws back. It is somebody's fault now, and no goblin stays to be asked whose.
              - set: safe_open
              - {stance: fleeing, who: room}
              - {change: {sprite: props/black_chest_open, description: It has stopped ringing.}, who: self}
          - close
      - say: Empty it
        once: true
        intent: progress
        if: safe_open
        do: [{coins: 50}, {give: stamina_potion}, {loot: magic_major}, close]

  # The tool store
  mint_lend_tongs:
    text: Once in a fight, the long tongs drag a foe three paces towards you, through whatever lies between.
    choices:
      - {say: "Take the tongs, and lose the others", intent: progress, do: [{give: long_tongs}, {scene: mint_weights_fall}]}
  mint_lend_bellows:
    text: Once in a fight, the bellows blow back everyone in front of you.
    choices:
      - {say: "Take the bellows, and lose the others", intent: progress, do: [{give: bellows}, {scene: mint_weights_fall}]}
  mint_lend_apron:
    text: Whoever wears the founder's apron takes half from fire.
    choices:
      - say: Take the apron, and lose the others
        intent: progress
        do: [{give: founders_apron, wear: true}, {scene: mint_weights_fall}]
  mint_weights_fall:
    do:
      - {sound: stamp}
      - tell: Three weights come down as one. The other tools are now very wide.
      - remove: Tongs stand
      - remove: Bellows stand
      - remove: Apron stand
      - close

  # The trial of the pyx
  mint_pyx_set:
    do:
      - roll: {1-2: [{reset: true_sack, to: 1}], 3-4: [{reset: true_sack, to: 2}], 5-6: [{reset: true_sack, to: 3}]}
        secret: true
        about: Which sack holds the gold
  mint_pyx_scales:
    text: >-
      'Question One. One sack is gold. Two are gilt blasting powder, which is lighter. You may weigh once.
      Open the right sack. There is no Question Two.'
    choices:
      - say: Weigh the red against the green
        if: [not pyx_weighed, not pyx_opened]
        do:
          - set: pyx_weighed
          - {if: {counter: true_sack, equals: 1}, remember: The red sack sank against the green.}
          - {if: {counter: true_sack, equals: 1}, tell: "The red sack sinks, and the green rises."}
          - {if: {counter: true_sack, equals: 2}, remember: The green sack sank against the red.}
          - {if: {counter: true_sack, equals: 2}, tell: "The green sack sinks, and the red rises."}
          - {if: {counter: true_sack, equals: 3}, remember: The red sack and the green hung level.}
          - {if: {counter: true_sack, equals: 3}, tell: The pans hang dead level. The token is gone.}
          - close
      - say: Weigh the red and the green against the blue
        if: [not pyx_weighed, not pyx_opened]
        do:
          - set: pyx_weighed
          - tell: Two sacks prove to be heavier than one. Somewhere, an examiner sighs.
          - close
  mint_red_sack:
    choices:
      - say: Open the red sack
        intent: risk
        do: [{if: {counter: true_sack, equals: 1}, then: [{scene: mint_pyx_passed}], else: [{scene: mint_pyx_failed}]}]
  mint_green_sack:
    choices:
      - say: Open the green sack
        intent: risk
        do: [{if: {counter: true_sack, equals: 2}, then: [{scene: mint_pyx_passed}], else: [{scene: mint_pyx_failed}]}]
  mint_blue_sack:
    choices:
      - say: Open the blue sack
        intent: risk
        do: [{if: {counter: true_sack, equals: 3}, then: [{scene: mint_pyx_passed}], else: [{scene: mint_pyx_failed}]}]
  mint_pyx_passed:
    do:
      - tell: Gold, and on top of it a prize for the best candidate. The other sacks drop through the floor.
      - coins: 35
      - loot: magic_minor
      - scene: mint_pyx_over
  mint_pyx_failed:
    do:
      - {sound: blast}
      - tell: "The string is a fuse. When {who} can see again, all three sacks are a fine glitter on the ceiling."
      - {damage: 4, kind: fire}
      - scene: mint_pyx_over
  mint_pyx_over:
    do: [{set: pyx_opened}, {remove: Red sack}, {remove: Green sack}, {remove: Blue sack}, close]

  # The loan office
  mint_lender:
    text: >-
      'Wishes are so dear, further down,' says {self}. 'Shall we say sixty? Nothing to pay for a quarter of
      an hour. After that, somebody calls.'
    choices:
      - say: Borrow 60 gold pieces, and expect the bailiffs
        once: true
        intent: risk
        do:
          - coins: 60
          - set: in_debt
          - remember: Mr Compound wants 70 gold pieces within a quarter of an hour, or he sends the bailiffs.
          - after: 15 minutes
            then:
              - if: in_debt
                then:
                  - tell: Somebody coughs, in the dark, and asks if you are the householder.
                  - {encounter: mint_bailiffs, at: afar}
                  - {noise: 30, who: party}
                  - unset: in_debt
          - close
      - say: Pay him back
        if: in_debt
        price: 70 gp
        intent: neutral
        do: [{unset: in_debt}, {tell: He has never been so disappointed in anyone.}, close]
      - say: Pawn 2 points of your LUCK for 25 gold pieces
        once: true
        intent: risk
        do:
          - {lose: {luck: 2}}
          - coins: 25
          - tell: He takes it off with a little sponge, and wrings it into a bottle. {who} at once stubs a toe.

  # The canteen
  mint_agitator:
    text: >-
      'Comrades!' says {self}, and peers. 'Well, near enough. Do you know who stands next to that King all
      day, in that heat? Two of my members. And they'd walk out tomorrow, if there was anything in the fund.'
    choices:
      - {say: Put 20 gold pieces in the strike fund, if: not mint_strike, price: 20 gp, do: [{scene: mint_strike}]}
      - say: Get up on the stool, and say a few words
        if: not mint_strike
        once: true
        do:
          - test: luck
            modifier: -2
            pass: [{tell: "{who} mentions railings. From the flues, and under the benches, comes a growl."}, {scene: mint_strike}]
            fail: [{tell: "{who} says that there is much to be said on both sides. A spoon arrives, hard."}, {damage: 1}]
      - say: Ask what she has against the pots
        once: true
        do:
          - tell: "'Blacklegs. No tea, no sleep, and when one goes it takes the whole bench with it. Throw water on them.'"
  mint_strike:
    do:
      - set: mint_strike
      - tell: "'Carried,' says Red Nance, and has to sit down. 'Just you go in to him. You'll see.'"
      - remember: The King's attendants will walk out when you face him.
      - close

  # The gilding bath
  mint_bath:
    text: It will do one more customer before it wants topping up. The gold peels off in daylight.
    choices:
      - say: "Dip your sword hand: 3 damage now, and your blows do 1 more"
        if: not bath_used
        intent: risk
        do: [{set: bath_used}, {sound: boil}, {damage: 3, kind: fire}, {condition: gold_hand}, close]
      - say: "Get right in: blows do you 1 less, but fire does double"
        if: not bath_used
        intent: risk
        do: [{set: bath_used}, {sound: boil}, {condition: gold_skin}, close]

  # The throne room
  mint_audience:
    name: The Gilded King
    painting: pages/mint_king
    text: >-
      He wished to be rich, and to be parted from it never. They poured it over him while he sat. The statue
      on the dais turns its head, with a noise like a spoon in a pan, and counts you. 'Have you come to give,'
      it says, a long way down inside, 'or to take?'
    choices:
      - say: To take
        intent: progress
        do: [{stance: hostile, who: room}, close]
      - say: To give. Hand him a quenching flask
        if: {has: quench_flask}
        intent: risk
        do:
          - take: quench_flask
          - test: luck
            pass:
              - tell: He has never been able to refuse anything. He has it half drunk before the cracks start.
              - {cure: solid_gold, who: self}
            fail: [{tell: "'Valued at nothing,' says the assayer, and drops it down a grating."}]
          - {stance: hostile, who: room}
          - close

tables:
  mint_bailiffs:
    every_row: true
    rows: [{monster: tongsman, count: 2}, {monster: shield_bearer}, {monster: coin_clipper}]
