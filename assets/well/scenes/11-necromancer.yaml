# A room that replaces this one needs only to set black_chest_opened.
scenes:
  necromancer_greets:
    do:
      - reveal: torches
      - scene: necromancer_speaks
  necromancer_speaks:
    name: The Necromancer
    painting: pages/well_welcome
    text: >-
      Torches burst into flame ahead, all together. 'Visitors,' says a pleasant voice. 'And so fresh. Do
      come in. I have been running short of materials.'

  necromancer_begs:
    name: The Necromancer begs
    painting: pages/well_plea
    text: >-
      The staff clatters down, and he goes after it, onto his knees. 'Enough! I am a scholar, I am no use
      dead. I should know. Take the key, take everything, only let me go.'
    leave: Show him no mercy
    choices:
      - say: Spare him
        deed: noble
        intent: risk
        do:
          - {stance: surrendered, who: self}
          - tell: He drops a black key at his feet, and thanks you rather too warmly.
          - secret: true
            about: The Necromancer's word
            roll:
              1-3:
                - after: 1 round
                  if: {who: self, surrendered: true}
                  then:
                    - tell: The moment your eye is off him, the Necromancer picks up his skirts and runs.
                    - {stance: fleeing, who: self}
              4-6:
                - after: 2 rounds
                  if: {who: self, surrendered: true}
                  then:
                    - tell: Wood scrapes on stone. The Necromancer has his staff again, and he is smiling.
                    - {stance: hostile, who: self, surprise: true}
          - close

  black_bed:
    text: The sheets are black silk, and very neatly made. There is a hot brick in it, wrapped in flannel.

  workbench:
    text: Saws, needles, jars, and most of somebody. The notes pinned over it are in a small, tidy hand.
    choices:
      - say: Read the notes
        if: {skilled: magic_lore}
        once: true
        intent: progress
        do:
          - test: magic_lore
            pass:
              - tell: >-
                  'The table in the square hall: chalice, even odds, not worth it. Book, on no account read
                  alone; the last reader had to be shaken like a rug.'
            fail: [{tell: You follow enough to wish that you had not.}]
      - say: Copy the runes on the largest jar
        if: {rule: translation}
        once: true
        intent: progress
        do: [{inscription: [GHOUL IN THE FAR CELL, KEEP CLEAR OF ITS CHAINS]}]

  necromancer_chest:
    do:
      - if: black_chest_opened
        then: [{tell: Nothing is left but the velvet.}]
        else:
          - change: {sprite: props/black_chest_open, description: Open and empty.}
          - if: {forced: true}
            then:
              - tell: As the lid splits, a phial breaks inside. A third of the hoard is black slag before you can reach it.
              - coins: 91 gp 7 sp
              - {give: ruby, count: 3}
            else:
              - tell: The gold is stacked by reign, on black velvet. Four rubies lie on top of a book.
              - coins: 150 gp
              - {give: ruby, count: 4}
          - give: spell_book
          - set: black_chest_opened
