scenes:
  keep_journal:
    name: Wolfsart's journal
    text: The hand is square and black, and gets larger towards the end.
    leave: Close the book
    choices:
      - say: Read the entry for Lambing
        intent: neutral
        do:
          - tell: >-
              'A clerk's boy has come about a post. I meant to throw him out, and find that I have given him
              the east tower. Slept on my good ear last night, and thought him a weasel until I turned over.'
      - say: Read the entry for Haymaking
        intent: progress
        do:
          - tell: >-
              'Had it out with him on the wall, wool in my ears. My sword slid on the dark he wears. Lamp and
              torch do nothing. But we were at it till sunrise, and then it thinned like ice, and he ran. Next
              day the masons came. He will never be brought to daylight. It would have to be brought to him.'
          - remember: Swords slide on the dark that the Overlord wears. Lamps do nothing to it, but daylight thins it.
      - say: Read the last entry
        intent: neutral
        do:
          - tell: >-
              'Have bought a mirror and some holy water from a man with a cart, who swears by them. Going down
              tonight by my own stair. If they answer, I shall write it here tomorrow.' The rest is blank.
          - remember: Wolfsart went down with a mirror and holy water, and never wrote that they had worked.
      - say: Open the drawer
        once: true
        intent: progress
        do: [{tell: "String, a dog's collar, and the ring that he did not want taken off his hand."}, {give: wolfsart_signet}]

  keep_mantel:
    do:
      - inscription: [THE OLD WOLF HAS TWO DOORS, TRUST HIS TAIL AND NOT HIS TEETH]
      - scene: keep_stone_wolf
  keep_stone_wolf:
    name: The stone wolf
    text: It lies with its jaws a little open, and there is a lever at the back of its throat.
    choices:
      - say: Reach in for the lever
        once: true
        do:
          - tell: The jaws shut. After a time, and with an air of having made a point, they open again.
          - {if: {not: {stamina_at_most: 2}}, damage: 2, about: Stone teeth}
      - say: Pull its tail
        once: true
        do:
          - tell: A weight runs down inside the wall, and a panel slides back on the west side of the room.
          - {unlock: true, who: Sliding panel}

  keep_ledgers:
    text: >-
      'Nether Ash, 61 persons: delivered below. Bells, 406: to the smith. Bell, 1, defective: Strongroom, NOT
      to be swung. Honey, 90 lb: burned. Midwife, 1: below. Shears, bronze, 1 pair: to the spoil pit, by his
      own order, and he watched it done.'
    do:
      - remember: The midwife's bronze shears were thrown in the spoil pit, below. The Overlord watched it done.
  keep_steward:
    text: "'Deliveries are by the other door,' says the steward, and sniffs. 'Or was it about the keys?'"
    choices:
      - say: Show him Wolfsart's signet
        if: [not keep_keys_had, {party_has: wolfsart_signet}]
        intent: progress
        do:
          - tell: "'That seal has never been formally withdrawn,' he says slowly, and something like hope gets as far as his nose. 'Sign here.'"
          - scene: keep_keys
      - say: Pay the fee for the keys
        if: not keep_keys_had
        price: 4
        intent: neutral
        do: [{tell: He enters it under Sundries.}, {scene: keep_keys}]
      - say: Bend his pen fingers back
        if: not keep_keys_had
        intent: hostile
        deed: base
        do: [{tell: "It takes only one. He is an old man, and he cries without any noise."}, {scene: keep_keys}]
      - say: Ask what is in the Strongroom
        once: true
        intent: neutral
        do:
          - tell: >-
              'One bell, guarded. One chest, trapped. One ring, which came off a moneylender who starved to
              death in a full pantry. I do not handle the ring.'
          - remember: The gold ring in the Strongroom came from a man who starved.
  keep_key_board:
    text: The board is just behind the steward's chair, where he can hear the keys not jingling.
    choices:
      - say: Lift the keys while he sneezes
        if: [not keep_keys_had, &watched {who: steward, peaceful: true}]
        intent: risk
        do:
          - scene: keep_keys
          - close
          - test: luck
            pass: [{tell: "It is a long sneeze, with a sequel."}]
            fail: [{tell: "The sneeze does not come. 'Guard!'"}, {spawn: ildior_guard, at: afar}]
      - say: Take the keys
        if: [not keep_keys_had, {not: *watched}]
        intent: progress
        do: [{scene: keep_keys}, close]
  keep_keys:
    do:
      - {set: keep_keys_had}
      - {give: strongroom_key}
      - {give: chapel_key}
      - {remove: Key board}
      - {reveal: Bare key board}

  keep_bell:
    name: The tongueless bell
    painting: pages/ildior_bell
    text: >-
      It would go in a pocket. The armour's gauntlet rests on the edge of the cushion, and its joints have been
      oiled today. It does not look as though it could run.
    leave: Leave it for now
    choices:
      - say: Take the bell
        once: true
        intent: progress
        do:
          - {give: mute_bell}
          - {change: {sprite: props/keep_bell_stand_bare, description: "A cushion, with a dent in it."}}
          - {if: {present: hollow_armour}, tell: "In perfect silence, the armour turns its head."}
          - close
          - {stance: hostile, who: hollow_armour}
  keep_sigil:
    do:
      - power:
          - tell: The sigil opens like an eye, and violet fire stands up out of it.
          - {sound: flame}
          - test: luck
            pass: [{damage: 2, kind: fire, about: The sigil}]
            fail: [{damage: 5, kind: fire, about: The sigil}]
  keep_taxes:
    name: The valley's taxes
    text: It is nearly all small silver, in stockings and jam pots, each with a name on it. Some of them may yet come home.
    choices:
      - say: Fill your pockets
        once: true
        intent: risk
        deed: base
        do: [{coins: 30}, {change: {sprite: props/black_chest_open, description: Empty stockings.}}]

  keep_bed:
    text: >-
      There is no dent in the pillow. But the dust on the canopy has been swept by something like a pair of
      wings, and the beam above it is scored with claws.
  keep_lectern:
    name: A parchment
    text: "'MY TRUE NAME, by which alone I may be commanded. On no account to be read aloud in my presence.'"
    choices:
      - say: Look at it closely
        if: not keep_name_taken
        once: true
        intent: neutral
        do:
          - test: awareness
            pass:
              - tell: The ink is still wet, and the hand is the one that signs the proclamations. He has drawn a little flourish.
              - remember: The Overlord wrote out his 'true name' himself, tonight, and left the door open.
            fail: [{tell: It is beautifully clear. It could hardly be easier to read.}]
      - say: Take it
        once: true
        intent: risk
        do: [{set: keep_name_taken}, {give: demons_name}, {tell: There is another just like it underneath.}]
  keep_letter:
    text: >-
      A letter, never sent. 'Dear Mother, they still call me Weasel at the counting house. But I have met
      someone in the old crypt who says that he can make anybody like me, and all he wants is to come in out of
      the light. I said only for a little while. Your loving Vorn.'
    do:
      - remember: Vornthrave was a lonely clerk who let something in. He may still be in there.

  keep_altar:
    name: The altar
    text: No patrol comes in here. One crack in the brickwork has a star in it.
    choices:
      - say: Pray
        once: true
        intent: recover
        do: [{tell: "Nothing answers, but it is a friendly sort of nothing."}, {who: party, restore: {luck: 4}}]
      - say: Rest on a pew
        once: true
        intent: recover
        do: [{wait: 5 minutes}, {who: party, restore: {stamina: 2}}]
