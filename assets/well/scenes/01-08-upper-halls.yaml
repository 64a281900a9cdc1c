scenes:
  # 2
  wooden_door:
    text: It has no lock. A line of unsteady light lies along the bottom.
    leave: Leave it shut
    choices:
      - say: Open the door
        intent: progress
        do: [unlock]
      - say: Listen first
        once: true
        intent: progress
        do:
          - test: awareness
            who: best
            secret: true
            pass: [{tell: "{who} hears murmuring: several voices, but no words."}]
            fail: [{tell: You hear nothing but your own blood.}]

  # 3
  dice_table:
    text: The game will not be finished now. The stakes lie where they were pushed, among puddles of ale.
    choices:
      - say: Sweep up the stakes
        once: true
        do: [{coins: 6 sp}, {give: bone_dice}]
      - say: Pick over the goblins' gear
        once: true
        intent: neutral
        do:
          - tell: It is very poor stuff. You take the best of it, which is not saying much.
          - give: rusty_shortsword
          - give: scraps
      - say: Make out the scratches on the table
        if: {skilled: languages}
        once: true
        intent: progress
        do:
          - test: languages
            pass: [{tell: "It is Goblin, and a list of debts. The last line says: 'Ogre has the chest key. Do not ask him again.'"}]
            fail: [{tell: "It may be Goblin, or it may be where someone sharpened a knife."}]
      - say: Copy the runes that are cut round its edge
        if: {rule: translation}
        once: true
        intent: progress
        do:
          - tell: The table was a tombstone before the goblins turned it over.
          - inscription: [THE DEAD IN THE BONE ROOM, DO NOT SLEEP SOUNDLY]

  # 4
  chequered_room:
    do:
      - tell: You have heard of floors like this. There is always a right way across, and a great many wrong ones.
  chequered_search:
    do:
      - test: awareness
        secret: true
        pass: [{tell: "No tile moves, and no wall has a slit in it. The white ones are quartz. Somebody just liked the look."}]
        fail: [{tell: You press a tile with one finger and wait. Nothing happens. You cannot tell whether that is good.}]

  # 5
  corpses_rise:
    do:
      - if: {spotted: true, rule: magic_perception}
        then: [{tell: "{who} scuffs out the glyph on the threshold. The three on the slabs will sleep on."}]
        else:
          - scene: dead_get_down
          - remove: Laid-out corpse
          - reveal: corpses
  dead_get_down:
    name: The charnel house
    painting: pages/well_rising_dead
    text: Behind the rattle of settling bones comes a wetter sound. The dead are getting down from their slabs.
  charnel_search:
    text: You go through the shelves, one stranger at a time. Not one of them took anything with him.

  # 6
  trapdoor:
    do:
      - if: {spotted: true}
        then: [{tell: "{who} straddles the trapdoor, with a boot on either edge."}]
        else:
          - tell: The floor in front of the chest swings away.
          - test: luck
            pass: [{tell: "{who} catches the shelf, and hangs there until the trapdoor jams."}]
            fail: [{damage: 1d6, about: Fall}, {scene: pit_bottom}]
  pit_bottom:
    name: In the pit
    text: "{who} lies at the foot of four metres of smooth, damp wall."
    leave: null
    choices:
      - say: Float out
        if: {condition: levitating}
        intent: progress
        do: [{cure: levitating}, close]
      - say: "{friend} lets down the rope"
        if: {party_has: rope}
        with: {}
        intent: progress
        do: [{tell: "{friend} hauls, and {who} comes up like a bucket."}, close]
      - say: "{friend} casts Levitate"
        spell: levitate
        intent: progress
        do: [{tell: "{who} rises out of the pit with great dignity."}, close]
      - say: Climb out
        intent: progress
        do:
          - test: climb
            pass: [{tell: "{who} gets an elbow over the edge."}, close]
            fail: [{tell: "{who} slides back down."}, {wait: 1 minute}]
  treasure_chest:
    do:
      - if: iron_chest_opened
        then: [{tell: "It is empty now, but for the smell of old money."}]
        else:
          - change: {sprite: props/chest_open, description: Open and empty.}
          - if: {forced: true}
            then:
              - scene: chest_burst
              - coins: 64 gp 7 sp
            else:
              - scene: chest_unlocked
              - coins: 112 gp
          - give: jewelled_glove
          - give: silver_ring
          - set: iron_chest_opened
  chest_unlocked:
    name: The iron-bound chest
    painting: pages/well_iron_chest
    text: The lid goes back, and your light comes up at you, yellow. Here is where the wishes went.
  chest_burst:
    extends: chest_unlocked
    name: The iron-bound chest
    text: The lid bursts, and gold leaps out. A third of it goes ringing away down cracks in the floor.

  # 8
  dusty_room:
    do:
      - if: not spiders_down
        test: awareness
        secret: true
        pass:
          - set: spiders_down
          - scene: spiders_seen
          - reveal: spiders
          - reveal: Webbed bodies
  spiders_drop:
    do:
      - if: not spiders_down
        then:
          - set: spiders_down
          - scene: spiders_unseen
          - {reveal: spiders, surprise: true}
          - reveal: Webbed bodies
  spiders_seen:
    name: The dusty room
    painting: pages/well_spider
    text: "{who} looks up. Three metres overhead the roof is not stone but web, and the web is letting something down."
  spiders_unseen:
    extends: spiders_seen
    name: The dusty room
    text: A thread brushes your cheek. Then the roof falls on you, and it has legs.
  webbed_bodies:
    text: Two long bundles hang in the webs, dry and light as wasps' nests. One of them is wearing boots.
    choices:
      - say: Cut them open
        once: true
        do:
          - tell: They came down the well for the same reason that you did.
          - coins: 16 sp
          - give: sword
          - {give: dagger, count: 2}
          - {give: woundwort, count: 2, if: {any: [{rule: lasting_wounds}, {rule: slow_healing}]}}
          - {give: mending_scroll, if: {any: [{rule: lasting_wounds}, {rule: magic_roll}]}}
      - say: Cut them down, and say a few words over them
        if: {rule: story_penalties}
        once: true
        intent: neutral
        deed: noble
        do: [{tell: "It takes longer than it should, and you do not know their names."}, {wait: 5 minutes}, linger]
