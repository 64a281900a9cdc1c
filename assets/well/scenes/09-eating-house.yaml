scenes:
  canteen_welcome:
    do:
      - tell: >-
          'Customers!' Two dwarfs in aprons look you over. 'Don't get many with all their skin on. I'm Pookie,
          he's Glantie. Order at the counter.'

  canteen:
    name: Pookie's eating house
    painting: pages/well_eating_house
    text: The bill of fare is chalked on a shield. Somebody has crossed out 'rat' and written 'vittles'.
    leave: Nothing more, thank you
    choices:
      - say: Vittles
        intent: recover
        if: &open {all: [{who: pookie, peaceful: true}, {can_eat: true}]}
        price: 3
        do: [{tell: "It is fried, and there is plenty of it."}, meal]
      - say: Stew
        intent: recover
        if: *open
        price: 3
        do: [{tell: "It is the best thing you have eaten since Salamonis. You do not look closely."}, meal]
      - say: Gloister and bread
        note: It is said to bring LUCK to anyone who can finish it.
        if: &serving {who: pookie, peaceful: true}
        price: 3
        times: 2
        intent: recover
        do: [{scene: gloister}]
      - say: Orc ale
        note: It heals nothing, and takes people in different ways.
        if: *serving
        price: 2
        intent: risk
        do:
          - about: Orc ale
            roll:
              1-2:
                - tell: It goes down like a lit cat, and then the world is a fine place.
                - {condition: merry, for: 30 minutes}
              3-4:
                - tell: "{who} puts the mug down on the second try."
                - {condition: drunk, for: 30 minutes}
              5:
                - tell: "{who} goes very quiet, and then wants to know what everybody is looking at."
                - {condition: berserk, for: 1d6 rounds}
              6:
                - tell: "{who} turns purple, howls something in Orcish, and draws."
                - {condition: fighting_drunk, for: 3 rounds}
      - say: Haggle over the prices
        if: *serving
        once: true
        intent: progress
        do:
          - test: bargain
            pass: [{tell: "'Prices is prices,' says Pookie, but he wraps something in a cloth for the road."}, {give: meal}]
            fail: [{tell: "'There's always the place across the street,' says Pookie."}]

  gloister:
    name: Gloister and bread
    text: >-
      It is a sort of cheese, or was. The first mouthful is the worst thing that has ever happened to {who},
      and there is a whole plate to go.
    leave: Push it away
    choices:
      - say: Finish it
        intent: recover
        do:
          - tell: The brothers applaud. After that, surely nothing else can go wrong today.
          - restore: {luck: 1d6}
          - close

  canteen_gossip:
    text: "{self} wipes a mug with a cloth that makes it dirtier. 'Something on your mind?'"
    choices:
      - say: Ask how two dwarfs come to be here
        once: true
        intent: neutral
        do:
          - tell: >-
              'We had a place in Shagradd's Hives of Peril. Three of us, then. After what happened to our Hungie
              we didn't care to stay.' He sniffs. 'It's steady trade here. Monsters have to eat.'
      - say: Coax some advice out of him
        once: true
        intent: progress
        do:
          - test: persuade
            pass:
              - tell: >-
                  He leans in. 'Rope yourself at the river. Don't believe a word from the gentleman beyond it.
                  And the jailer has only ever ordered for one prisoner, though you'll see two.'
            fail: [{tell: "'We don't discuss the other customers.'"}]

  canteen_grumbles:
    text: "{self} counts the spoons, looks at you, and counts them again. 'Yes?'"
    choices:
      - say: Ask what is good today
        once: true
        intent: neutral
        do:
          - tell: >-
              'Stew. It's the vittles, wet.' He glances at the kitchen. 'Don't give the ale to anyone with a
              sharp sword and a short temper. We've only just had the floor done.'
      - say: Ask who else eats here
        once: true
        intent: progress
        do:
          - test: persuade
            pass:
              - tell: >-
                  'Goblins, when they've been paid. Not the spiders, they do for themselves. And the gentleman
                  over the river sends out for one, though I hear a good many feet in there.'
            fail: [{tell: "'People who order something,' says Glantie."}]

  cash_box:
    text: A dented tin box, where the takings go.
    choices:
      - say: Empty it
        if: {not: {any: [{who: pookie, peaceful: true}, {who: glantie, peaceful: true}]}}
        once: true
        deed: base
        do: [{coins: 14 gp 9 sp}]
      - say: Rob the brothers
        intent: hostile
        deed: base
        if: {any: [{who: pookie, peaceful: true}, {who: glantie, peaceful: true}]}
        do:
          - {stance: hostile, who: pookie}
          - {stance: hostile, who: glantie}
          - close
