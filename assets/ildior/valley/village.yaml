# Areas 4 to 9.
scenes:
  valley_bell_cote:
    text: >-
      The bell has been sawn from its beam. Ruts lead north from here, deep ones, and beside them lie a cow's
      collar and a baby's rattle. They took every bell, down to those.
    do: [{remember: "Every bell in Nether Ash was carted to the fortress, however small."}]
  valley_child:
    name: The child
    painting: pages/ildior_child
    text: "'I had earache,' she says, 'so I had a stocking round my head. Are you going to fetch them back?'"
    choices:
      - say: Ask what happened
        once: true
        do:
          - {set: valley_child_met}
          - tell: >-
              'The man came and talked on the green. Everyone said how nice he was. Then in the night they all
              got up and went, with their eyes shut. They had grey strings coming out of them. Mam trod on me.'
          - remember: The villagers heard Vornthrave speak, then walked off asleep, trailing grey strings.
      - say: Give her a meal
        if: {party_has: meal}
        once: true
        deed: noble
        intent: neutral
        do:
          - {take: meal}
          - tell: >-
              She eats it like a dog, with one eye on you. 'The bee lady kept a jar,' she says. 'She's nice if
              you're nice to the bees.' Then she gives you her lucky stone, which is a stone.
          - {restore: {luck: 2}, exceed: true}
          - remember: The beekeeper, east beyond the midwife's cottage, kept one jar.

  valley_birth_roll:
    text: >-
      Two thousand births, in five hands. The last hand is Goody Marl's, and she has added a note for whoever
      comes next: 'The shears will not cut bread or thread, so do not try. But they have never once failed to
      part one life from another, and leave both living.'
    do: [{remember: "Goody Marl's shears cut nothing else, but never fail to part one life from another."}]
  valley_hook:
    name: The empty hook
    text: >-
      Something small hung here, ready to be snatched up at night. A warrant is nailed in its place: 'The woman
      Marl, to go below. Her shears, to be carried separately, and NOT BROUGHT NEAR ME. V.'
    do: [{remember: "Goody Marl was taken below the fortress. Vornthrave would not have her shears near him."}]

  valley_beekeeper:
    name: The beekeeper
    text: >-
      'If you are from him, there is nothing left to burn,' she says. 'If you are not, mind the oak. That is my
      last swarm in there, and they have taken against people.'
    choices:
      - say: Ask why he burned the hives
        once: true
        do:
          - tell: >-
              'Mine work the flowers round the Noon Stone. Open a Midsummer jar in a cellar and you can see to
              sew: not lamplight, mind, but day. He had it done the same week that he bricked up his windows. I
              saved one jar, and put it where no soldier would put his arm.'
          - remember: Midsummer honey gives true daylight. The hives were burned the week the windows were bricked.
      - say: Offer to bring her swarm home
        if: [not valley_swarm_roused, not valley_honey_taken]
        once: true
        deed: noble
        do:
          - tell: >-
              She looks at you for some time. 'I can't lift them, with these hands. Smoke them first, and go
              slowly. You will be stung whatever you do. Then you may have what they are sitting on.'
          - {give: bee_smoker}
          - close
      - say: Make her fetch the jar, at sword's point
        if: [not valley_honey_taken, not valley_oak_empty]
        deed: base
        intent: hostile
        do:
          - {set: valley_honey_taken}
          - tell: >-
              She puts her burnt arm into the oak, and does not make a sound. Afterwards she tells the bees what
              you look like.
          - {give: noon_honey}
          - {lose: {luck: 2}}
          - close
  valley_hollow_oak:
    name: The hollow oak
    text: The hollow goes down about as far as an arm, and smells of wax.
    do: [{if: not valley_honey_taken, tell: Something at the bottom is shining like a crack in a shutter.}]
    choices:
      - say: Smoke the bees, and carry them home (2 STAMINA)
        if:
          - {party_has: bee_smoker, not: {stamina_at_most: 2}}
          - {who: beekeeper, peaceful: true}
          - not valley_swarm_roused
          - not valley_oak_empty
          - not valley_honey_taken
        deed: noble
        do:
          - {set: valley_oak_empty}
          - tell: >-
              They come out in one warm, drowsy lump, and only a dozen think it worth dying over. The old woman
              listens at the new hive, nods, and gives you her own supper.
          - {damage: 2, kind: poison, about: Stings}
          - {give: meal}
      - say: Put your arm in, bees and all
        if: [not valley_swarm_roused, not valley_oak_empty, not valley_honey_taken]
        intent: risk
        do: [{set: valley_swarm_roused}, {tell: The hum goes up an octave.}, {reveal: Swarm}, close]
      - say: Take the jar
        if: [valley_oak_empty, not valley_honey_taken]
        do:
          - {set: valley_honey_taken}
          - tell: For a moment it is noon in the garden, and a blackbird starts up. You get it under your coat.
          - {give: noon_honey}
          - {remove: Light in the oak}
          - close

  valley_lintel:
    do:
      - inscription: [WE CAST A BELL WITHOUT A TONGUE, WHERE IT SWINGS NO TONGUE HAS POWER]
  valley_bell_stand:
    name: The silver stand
    text: >-
      The soldiers left the silver, which is worth a farm, and took only what hung from it. A receipt is wedged
      in the foot: 'Handbell, 1, defective. To the fortress smithy.'
    do: [{remember: The Sisters' handbell was taken to the fortress smithy.}]
    choices:
      - say: Study the carving round the base
        once: true
        do:
          - test: awareness
            pass:
              - tell: >-
                  Under the moss, a horned preacher holds a crowd spellbound. In the next panel a nun lifts her
                  hand. In the last he is still talking, and they are all going home.
              - remember: A carving shows a nun's raised hand freeing a crowd from a horned preacher.
            fail: [{tell: "Nuns, mostly, and moss."}]
  valley_prioress:
    name: The Prioress's grave
    text: The stone says only ASK. There is a slot in it, and the end of a scroll just shows.
    choices:
      - say: Kneel, and say nothing
        if: not valley_scroll_given
        do:
          - {set: valley_scroll_given}
          - tell: It seems to be the right way to ask. The scroll slides out into your hand.
          - {give: mending_scroll}
      - say: Ask aloud
        if: not valley_scroll_given
        do:
          - {set: valley_scroll_given}
          - tell: Your voice goes round the ruin like a dropped tray. The scroll is drawn in, out of sight.

  valley_noon_stone:
    name: The Noon Stone
    text: At its foot the elves have made a place for offerings, with a hollow the size of a jar.
    do:
      - inscription: [WHAT THE BEES TAKE AT MIDSUMMER NOON, KEEPS THE NOON FOR EVER]
      - {if: not valley_brooch_gone, tell: "A brooch lies there, in the shape of a bee."}
    choices:
      - say: Rest the jar of honey in the hollow
        if: [{party_has: noon_honey}, not valley_brooch_gone]
        deed: noble
        do:
          - {set: valley_brooch_gone}
          - tell: >-
              Every shadow in the ring shrinks to nothing, your own included. When you take up the jar again,
              the brooch has walked on to your sleeve, and settled.
          - {give: elven_brooch, wear: true}
          - remember: No shadow can stand in the light of the Noon Honey.
      - say: Steal the offering
        if: not valley_brooch_gone
        deed: base
        intent: risk
        do:
          - {set: valley_brooch_gone}
          - tell: All round the ring, the flowers close.
          - {give: elven_brooch}
          - {lose: {luck: 2}}

  valley_dead_adventurer:
    name: The last one
    text: He has been dead a fortnight. A black feather is stuck in his hatband, and a notebook in his belt.
    choices:
      - say: Read his notebook
        once: true
        do:
          - tell: >-
              'Have the mirror and the water, so that is the demon settled. Bells, honey etc. plainly a blind.
              Threw my silver dagger at something in the hut, and must fetch it, as it is the only thing for
              wights. Expect it was Wolfsart. He has a bad cough.'
          - remember: The last adventurer held that only silver is any use against wights.
      - say: Take his rations
        once: true
        do: [{give: meal}]
  valley_hut:
    name: The burner's hut
    text: >-
      No old man has been living here. The floor is all gnawed bones and black hair, and the bracken is still
      warm. Whatever sleeps in it has not gone far.
    do: [{if: not valley_dagger_drawn, tell: A silver dagger is stuck in the back post.}]
    choices:
      - say: Crawl in for the dagger
        if: not valley_dagger_drawn
        intent: risk
        do:
          - {set: valley_dagger_drawn}
          - {give: wightbane_dagger}
          - tell: When you back out, the owners are home.
          - {reveal: Wolf}
          - close
