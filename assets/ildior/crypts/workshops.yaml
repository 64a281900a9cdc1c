# Areas 37, 38 and 43: where the host is made, and what is left over.
scenes:
  crypts_embalmer:
    name: Embalmer
    text: >-
      'Mind the bucket. You are not on my list, are you? No, too much colour.' He bites off his thread. 'Nobody
      ever comes down to see the work.'
    choices:
      - say: Admire the stitching
        once: true
        intent: progress
        do:
          - tell: >-
              He goes pink. 'I only do the outsides. The go comes down the cords, from the sleepers to the
              master, and he passes on what he can spare. They are not bright. They go for any light that is
              not in livery, so I do my rounds in the dark.'
          - remember: The host attacks any light that is not in livery. The embalmer walks among them in the dark.
      - say: Say that you were sent for the key
        if: [{trait: liveried}, not crypts_key_had]
        intent: progress
        do: [{tell: "He peers at the livery. 'At last, some help.'"}, {scene: crypts_key_handed_over}]
      - say: Offer a cup of your blood for the key
        if: [not crypts_key_had, {not: {stamina_at_most: 2}}]
        intent: progress
        do:
          - tell: "'Fresh? And awake?' He has the lancet out before you have finished nodding. It is a large cup."
          - lose: {stamina: 2}
          - {scene: crypts_key_handed_over}
      - say: Put a stop to his work
        if: not crypts_embalmer_yielded
        intent: hostile
        do: [close, {stance: hostile, who: self}]

  crypts_key_handed_over:
    do: [{if: not crypts_key_had, then: [{set: crypts_key_had}, {give: pens_key}]}]

  crypts_embalmer_yields:
    name: The embalmer yields
    text: "'Not the hands!' He drops the knife and gets behind the slab. 'They were dead when I got them. Nearly all.'"
    leave: none
    choices:
      - say: Spare him
        intent: progress
        deed: noble
        do:
          - {stance: surrendered, who: self}
          - tell: "'Take anything. Take the green bottle, it is what I have myself. Not the black.'"
          - {scene: crypts_key_handed_over}
          - close
      - say: Show him no mercy
        intent: hostile
        deed: base
        do: [close]

  crypts_bottles:
    name: Bench
    text: >-
      Neither bottle has a label. The cork of the green one is worn with use. The black one has dripped, and a
      rat that came to lick the drip is still there, beautifully preserved.
    choices:
      - {say: Take the green bottle, once: true, do: [{give: green_potion}]}
      - {say: Take the black bottle, once: true, intent: risk, do: [{give: black_potion}]}

  crypts_midwife:
    name: Goody Marl
    text: "'Wipe your feet,' says Goody Marl. 'Are you the rescue? I had thought that there would be more of it.'"
    choices:
      - say: Ask about the cords
        once: true
        intent: progress
        do:
          - tell: >-
              'I know a cord when I see one. It is lying in there like a child that will not be born, feeding
              off the whole valley, and whenever it wants strength it pulls. I have parted six hundred such,
              and never with a knife.'
          - remember: Goody Marl says that it feeds through the cords like an unborn child. She never parted one with a knife.
      - say: Ask what became of her shears
        if: not crypts_shears_found
        once: true
        intent: progress
        do:
          - tell: >-
              'He would not touch them. Had a man carry them out with tongs, through that gate, and fling them
              on the heap. Something lives in it, so look before you dig.'
          - remember: Goody Marl's shears were flung on the spoil heap, north of the pens. Something lives in it.
      - say: Ask about the sleepers
        if: not villagers_freed
        once: true
        intent: progress
        do:
          - tell: >-
              'Kill it while they are tied, and they go with it, whatever has been done at its end. To wake,
              each one has to be parted at the bedside, close to the body. Do that first.'
          - remember: If it dies while the sleepers are tied, they die too. Their cords must be cut first, at the bedside.
      - say: Show her the shears
        if: {party_has: birth_shears}
        once: true
        intent: progress
        do:
          - tell: >-
              She wipes them on her apron and hands them back. 'A loan. And you are bleeding on my floor.' She
              does something brisk with a strip of petticoat.
          - restore: {stamina: 2}

  crypts_penned:
    name: The pens
    text: The lock is open. They look at it, and then at you, and wait to be told.
    choices:
      - say: Send them up the stair
        once: true
        intent: progress
        deed: noble
        do:
          - tell: >-
              They go in a string, holding hands. The last pushes a loaf at you that she has been hiding for
              nine days. Goody Marl says that she will stay until everyone is up.
          - {give: meal}
          - restore: {luck: 1}
          - close
          - {remove: Penned}
          - {remove: self}

  crypts_spoil:
    name: Spoil heap
    text: It would take a week to sort, and it is not lying still. The holes in it are slick and warm.
    choices:
      - say: Look before you dig
        if: not crypts_shears_found
        once: true
        intent: progress
        do:
          - test: awareness
            pass:
              - tell: The holes all go round one spot, as the cords go round a flame. You reach in there, gently, and touch bronze.
              - {set: crypts_shears_found}
              - {give: birth_shears}
            fail: [{tell: "Boots, mostly. There is nothing for it but to dig."}]
      - say: Dig, and let it wake
        if: not crypts_shears_found
        intent: progress
        do:
          - tell: You are in to the shoulder when your fingers close on a tiny pair of shears. Then the heap turns over in bed.
          - {set: crypts_shears_found}
          - {give: birth_shears}
          - close
          - {reveal: Worm}

  crypts_worm_bursts:
    name: It swells
    text: The dead worm is blowing up like a bladder, and creaking. There is a fat purse caught in its teeth.
    leave: none
    choices:
      - say: Stand well back
        intent: progress
        do: [{tell: "It bursts. Where it spatters, the stones smoke. Of the purse there is no sign."}, close]
      - say: Snatch the purse
        intent: risk
        do:
          - close
          - {coins: 10 gp}
          - test: luck
            pass: [{tell: You are behind the barrow when it goes.}]
            fail: [{tell: You are not behind anything when it goes.}, {damage: 3, about: The worm}]
