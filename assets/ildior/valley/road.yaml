# Areas 1 to 3, and the river.
scenes:
  # They are kept out of sight until the hero has been rolled, and the place described.
  valley_crows_settle: {do: [{reveal: Crow}, {reveal: Gibbet crow}]}
  valley_crow:
    name: Yaztromo's crow
    painting: pages/ildior_crow
    text: "'Late,' says the crow. 'Ask what you must. I am not coming in with you.'"
    choices:
      - say: Ask what to look for
        once: true
        do:
          - tell: >-
              'A Night Demon has three strengths, and a weakness to each. It knows what they are. So never mind
              what people are keen for you to have. Find out what it has banned, burned or locked up, and get
              that. Start in the valley. The last one ran after a rumour.'
          - remember: The crow says that a Night Demon has three strengths, and gets rid of whatever threatens them.
      - say: Ask about the way in
        once: true
        do:
          - tell: >-
              'North, over the river. Not the gate. There are orcs to the west of it, a press gang to the east,
              and past them a drain. You will not enjoy any of them.'
          - remember: The ways in are the orcs' camp west of the gate, and the press gang and the drain east of it.
      - say: Ask for advice on staying alive
        once: true
        do:
          - tell: >-
              'Buy food. Indoors, shut your lantern: a guard sees the light long before he sees you. And every
              time that you test your LUCK there is less of it, so keep it for a blow that would finish you, or
              finish him. Most things can be walked past. Try that.'

  valley_signpost:
    text: >-
      North: NETHER ASH, and ILDIOR. East: THE NOON STONE. West: SALAMONIS. Underneath, someone has cut
      WOLFSART LIVES, ASK AT THE CHARCOAL CLAMPS. The cuts are very neat, and very new.
  valley_proclamation:
    text: >-
      'MY DEAR PEOPLE. All who can stand are invited to enlist. For the general comfort, ALL BELLS, ALL HONEY
      and ALL SHEARS are to be given up at the gate, on pain of death. Your friend, VORNTHRAVE.' It says
      nothing about swords.
    do:
      - remember: Vornthrave has called in all bells, all honey and all shears. He has not troubled about swords.
  valley_gibbet:
    name: The gibbet
    text: The placard says DESERTER. The crows of this valley have come to think of the place as theirs.
    choices:
      - say: Look at him, without touching
        once: true
        do:
          - tell: >-
              Both his ears are stopped with candle wax. Under DESERTER, in smaller letters, the placard says
              WOULD NOT LISTEN.
          - remember: The only man to desert from Ildior had stopped his ears with wax.
      - say: Cut him down, whatever the crows think
        if: not valley_gibbet_touched
        deed: noble
        intent: risk
        do:
          - {set: valley_gibbet_touched}
          - tell: You lay him in the ditch with his coat over his face, and feel the better for it. The crows do not.
          - change: {name: Empty gibbet, sprite: props/valley_empty_gibbet, description: It will not be empty long.}
          - {restore: {luck: 1}, exceed: true}
          - {who: gibbet_crow, if: {present: gibbet_crow}, stance: hostile}
          - close
      - say: Go through his pockets, crows or no crows
        if: not valley_gibbet_touched
        deed: base
        intent: risk
        do:
          - {set: valley_gibbet_touched}
          - {coins: 3}
          - {who: gibbet_crow, if: {present: gibbet_crow}, stance: hostile}
          - close

  valley_pedlar:
    name: The pedlar
    text: >-
      'Going up to the fortress? Then you will want feeding, and you will want protecting. I have the only
      demon-proof goods in the valley, and a licence from the Overlord himself to sell them.'
    choices:
      - {say: Buy a meal, price: 1, times: 6, if: not valley_pedlar_robbed, do: [{give: meal}]}
      - {say: Buy a dark lantern, price: 2, once: true, if: not valley_pedlar_robbed, intent: risk, do: [{give: dark_lantern}]}
      - {say: Buy woundwort, price: 1, times: 2, if: not valley_pedlar_robbed, intent: risk, do: [{give: woundwort}]}
      - {say: Ask about the demon-proof goods, do: [{scene: valley_cures}], if: not valley_pedlar_robbed, once: true}
      - say: Buy the silvered mirror
        if: [valley_cures_praised, not valley_pedlar_robbed]
        price: 3
        once: true
        intent: risk
        do: [{give: truth_mirror}]
      - say: Buy the blessed water
        if: [valley_cures_praised, not valley_pedlar_robbed]
        price: 2
        once: true
        intent: risk
        do: [{give: blessed_water}]
      - say: Rob him
        if: not valley_pedlar_robbed
        deed: base
        intent: hostile
        do:
          - {set: valley_pedlar_robbed}
          - tell: He hands over what is nearest, and runs. From a safe distance he wishes you something, at length.
          - {give: meal, count: 3}
          - {coins: 3}
          - {lose: {luck: 2}}
          - {who: self, stance: fleeing}
          - close
  valley_cures:
    do:
      - {set: valley_cures_praised}
      - tell: >-
          'This mirror shows a demon its own face, and it dies of shame. This water was blessed by nine hermits.
          Old Wolfsart bought one of each, and he has never been back to complain.'
      - remember: The pedlar sells a mirror and blessed water against demons, under the Overlord's licence.
      - test: awareness
        pass:
          - tell: His sleeve is wet to the elbow. A row of empty flasks stands by the ditch, with a funnel.
          - remember: The pedlar fills his flasks of blessed water from the ditch.

  valley_toll_bar:
    do: [{if: {who: bridge_troll, peaceful: true}, then: [{scene: valley_troll}], else: [{tell: It would take a troll to lift it.}]}]
  valley_troll:
    name: The troll
    painting: pages/ildior_troll
    text: >-
      'Two gold,' says the troll. 'Or there is the riddle, but if you get it wrong I hit you. Whole village came
      over last week, and not one of them paid. Asleep, they were. It didn't seem right to wake them.'
    choices:
      - say: Pay the toll
        if: not valley_toll_settled
        price: 2
        do: [{set: valley_toll_settled}, {scene: valley_bar_lifted}, close]
      - say: Hear the riddle
        if: not valley_toll_settled
        intent: neutral
        do: [close, {scene: valley_riddle}]
      - say: Draw your sword
        intent: hostile
        if: not valley_toll_settled
        do: [{who: bridge_troll, stance: hostile}, close]
  valley_riddle:
    name: The riddle
    text: >-
      'A mouth that never eats, a tongue that never tastes. Hang me high, and I call everybody round.' He
      sighs. 'Used to hear the answer every morning. I miss it.'
    leave: Think it over
    choices:
      - {say: A deserter, do: &wrong [{tell: "'No,' says the troll, and hits you."}, {who: bridge_troll, stance: hostile}, close]}
      - {say: A river, do: *wrong}
      - {say: A bell, do: [{set: valley_toll_settled}, {scene: valley_bar_lifted}, close]}
  valley_bar_lifted:
    do:
      - tell: He lifts the pole with one finger. 'That does for coming back, too. Nobody has, yet.'
      - {remove: Toll bar}
  valley_river:
    name: The river
    text: It is deep, fast and full of rocks. {who} could get across, but not unhurt.
    leave: Stay on the bank
    choices:
      - say: Swim, and lose 3 STAMINA
        if: {not: {stamina_at_most: 3}}
        intent: risk
        do: [{damage: 3, about: The rocks}, cross]
  valley_ford:
    name: The ford
    text: The stepping stones are green with weed. At worst {who} will get a wetting and a bruise.
    leave: Stay on the bank
    choices:
      - say: Cross by the stones
        intent: progress
        do:
          - test: skill
            fail: [{tell: The third stone rolls over.}, {if: {not: {stamina_at_most: 1}}, damage: 1, about: Fall}]
          - cross
