scenes:
  # 13
  table_room:
    do:
      - if: {who: party, skilled: magic_lore}
        then:
          - test: magic_lore
            who: best
            secret: true
            pass: [{tell: "{who} can feel all three from here. The candle is harmless, the cup is a gamble, and the book is hungry."}]

  # 14
  ogre_furs:
    text: The jailer's bed, and by the smell his larder too. Something in it clinks.
    choices:
      - say: Hold your breath and rummage
        once: true
        do:
          - tell: You come up with a ring of four iron keys, a few coins, and several things that you put back.
          - give: chest_key
          - give: torture_key
          - give: red_gem
          - give: bent_key
          - give: rusted_key
          - coins: 17 sp

  # 15
  rack:
    text: The ropes are new. There is nothing here that you want, and nothing that you want to think about.
  barred_door:
    text: A beam lies across it in iron brackets. On the other side, someone is counting under his breath.
    leave: Leave it barred
    choices:
      - say: Lift the bar
        intent: progress
        do: [unlock]

  # 16
  cell_search:
    text: A bowl, a blanket and a worn-down buckle, which he used for the tally. He had nothing else.

  # 17
  rats_scatter:
    do:
      - tell: The straw boils over with rats. In three heartbeats they have all found their holes.
      - remove: Rats
  rats_search:
    text: You turn over every stinking handful of straw, and find nothing.
