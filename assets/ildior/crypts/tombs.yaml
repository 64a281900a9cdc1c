# Areas 33 to 36: the old crypts, which were here before he was.
scenes:
  crypts_tally:
    name: Porter's desk
    text: >-
      The book has two columns. DOWN runs to four hundred and twelve, in fives. UP is blank. The last entry
      is in a shakier hand, and reads 'Self'.
    choices:
      - say: Read the standing orders
        once: true
        intent: progress
        do:
          - tell: >-
              'Live ones to the pens, north and east. Pockets to be emptied on the spoil heap, behind the
              pens. Embalmer holds the key. Do not go in by the gold doors, whoever asks you.'
          - remember: The spoil heap is behind the pens, and the embalmer holds the key. The porter was told never to use the gold doors.
      - say: Take his supper
        once: true
        do: [{tell: He will not be wanting it.}, {give: meal}]

  crypts_cords:
    name: Grey cords
    text: They are as warm as a wrist, and they have a pulse. It is going away from you, northwards.
    choices:
      - say: Try your blade on them
        once: true
        intent: progress
        do:
          - tell: It goes through them as if through smoke, and rings on the floor. They have not even swayed.
          - remember: The grey cords are warm and beat like a pulse. Steel passes through them.
      - say: Try the midwife's shears
        if: {party_has: birth_shears}
        once: true
        intent: neutral
        do: [{tell: "One parts, with a sigh. It is the first thing that you have known them cut. There are hundreds more."}]

  crypts_waiting_tomb:
    name: Open tomb
    text: >-
      WOLFSART, it says, and the year of his birth. The mason has been told to leave the other date for now.
      It has never been lain in. It has been set where it can be seen from the cell to the west.
    do:
      - remember: Wolfsart's tomb is empty. It was placed to be seen from a cell to the west.

  crypts_grave_goods:
    name: Frosted tomb
    text: >-
      Twenty gold pieces at least, and nothing to stop you. On the floor lies a man's right arm, shrivelled
      like a bean pod, and a steel sword with its edge turned. The lid is not quite on.
    choices:
      - say: Help yourself to the gold
        once: true
        intent: risk
        deed: base
        do:
          - tell: A hand comes out from under the lid and takes the coins back, one at a time. Then the rest of him follows.
          - close
          - {reveal: Wight}
      - say: Straighten the lid, and bow
        once: true
        if: {not: {present: barrow_wight}}
        intent: neutral
        deed: noble
        do: [{tell: "From inside, after a moment, comes a small gruff noise."}, {restore: {luck: 1}}, close]

  crypts_sexton:
    do:
      - inscription: [WHAT IS BORROWED, CAN BE TAKEN BACK]
      - test: awareness
        if: not crypts_sexton_read
        pass:
          - tell: >-
              The last sexton has added a note in charcoal. 'It has no strength of its own. When the cords
              were first tied it could not lift a cup.'
          - remember: The thing has no strength of its own. Before the cords were tied it could not lift a cup.
      - {set: crypts_sexton_read}

  crypts_drowned_rise:
    do:
      - tell: The faces are gone, without a ripple. Something long and white is climbing on to the causeway.
      - {remove: Pale face}
      - {reveal: Drowned}
