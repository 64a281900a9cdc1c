recipes:
  unlit:
    rooms: ../../maps/unlit/rooms
    floors:
      - {rooms: 8, budget: 44, rank: 1, drawn: [entrance, set_piece, fight], loot: unlit_leavings}
      - {rooms: 9, budget: 56, rank: 2, drawn: [entrance, set_piece, set_piece], loot: unlit_leavings}
      - {rooms: 7, budget: 48, rank: 2, drawn: [fight, boss], loot: unlit_leavings}
    arrival: [basin, oil_cask, glowcap]
    prize: prize_chest
    collapse: unlit_house_turns
    obstacles:
      - {bar: baize_door, answer: felt_key}
      - {bar: chalk_door, answer: bone_key}
      - {bar: servants_door, answer: bell_pull}
      - {bar: barricade, answer: oil_flask, optional: true}
    groups:
      - {front: [wick_moth, wick_moth, wick_moth], back: [snuffer], to_floor: 1, likes: [spilt_oil, oil_barrel]}
      - {front: [moonless_hound, moonless_hound], back: [gloom], to_floor: 1, likes: [shutter]}
      - {front: [echo, echo], back: [shusher], to_floor: 1, likes: [bookcase, pit]}
      - {front: [hermit, wick_moth], back: [lurker], to_floor: 1, likes: [pit, ledge, pool]}
      - {front: [dust_sheet, dust_sheet], back: [shusher], to_floor: 1, likes: [sheeted_chair], asleep: 0}
      - {front: [snuffer, moonless_hound, moonless_hound], back: [gloom], from_floor: 2, likes: [shutter]}
      - {front: [doorman, wick_moth], back: [shusher], from_floor: 2, likes: [long_clock, ledge]}
      - {front: [false_lantern], back: [lurker, moonless_hound, wick_moth], from_floor: 2, asleep: 0}
      - {front: [hermit, echo], back: [snuffer, shusher], from_floor: 2, likes: [pit, great_pit]}
      - {front: [dust_sheet, echo, wick_moth], back: [lurker], from_floor: 2, likes: [sheeted_chair], asleep: 0}
      - {front: [doorman, moonless_hound], back: [snuffer, gloom], from_floor: 3}
      - {front: [hermit, hermit], back: [lurker, gloom], from_floor: 3, likes: [pit, ledge]}
    places:
      - {name: Morning room, shape: apse, ambience: shut_house, theme: unlit_house, fixtures: [shutter, sheeted_chair, sheeted_chair, sofa, table],
         text: It has not been morning in here for a long time. A thread of it is getting in at the shutter.}
      - {name: Music room, shape: round, ambience: shut_house, theme: unlit_house, fixtures: [harp, sheeted_chair, sheeted_chair, dinner_gong, glowcap],
         text: Every string of the harp has been wrapped in wool.}
      - {name: Box room, shape: ell, theme: unlit_cellars, fixtures: [crate, crate, crate, oil_barrel, glowcap],
         text: "Trunks, all packed, all labelled for the same place. The label says AWAY."}
      - {name: Reading room, shape: cross, ambience: shut_house, theme: unlit_house, fixtures: [bookcase, bookcase, bookcase, bookcase, table, glow_worms],
         text: The books have been shelved with their spines to the wall.}
      - {name: Servants' passage, shape: gallery, theme: unlit_cellars, fixtures: [bell_wire, bell_wire, loose_board, glowcap],
         text: A row of bells hangs along the wall. Each has been given a little sock.}
      - {name: Dry well, shape: round, ambience: wishing, theme: unlit_chalk, fixtures: [great_pit, glowcap, glowcap, penny_heap],
         text: It goes up as well as down. Now and then a penny goes by.}
      - {name: Chalk gallery, shape: cave, ambience: drip, theme: unlit_chalk, fixtures: [stalagmite, stalagmite, ledge, glow_worms],
         text: The house has sunk so far that the hill has come indoors. Someone has papered part of it.}
      - {name: Scullery, shape: hall, ambience: drip, theme: unlit_cellars, fixtures: [puddle, table, table, glowcap],
         text: One plate and one cup stand in the rack. They have been washed very thin.}
      - {name: Guest room, shape: hall, ambience: shut_house, theme: unlit_house, fixtures: [long_clock, sheeted_chair, loose_board, loose_board, shutter],
         text: It has no bed. That was the idea.}
      - {name: Hall of clocks, shape: gallery, ambience: shut_house, theme: unlit_house, fixtures: [long_clock, long_clock, long_clock, long_clock, glowcap],
         text: They have all been stopped for making remarks.}
      - {name: Penny drift, shape: cave, ambience: wishing, theme: unlit_pennies, from_floor: 2, fixtures: [penny_heap, penny_heap, pit, glowcap],
         text: "You wade. They are all talking, very quietly, and most of it is about ponies."}
      - {name: Ice house, shape: round, ambience: drip, theme: unlit_cellars, fixtures: [great_pool, crate, crate, glowcap, glowcap],
         text: The ice went long ago. The manner remains.}
      - {name: Lamp cupboard, shape: ell, theme: unlit_cellars, fixtures: [oil_cask, oil_barrel, spilt_oil, glow_jar],
         text: Confiscated lamps are stacked to the ceiling. Some still have a glove on the handle.}
      - {name: Ballroom, shape: cross, ambience: shut_house, theme: unlit_house, fixtures: [pillar, pillar, pillar, pillar, shutter, shutter, dinner_gong],
         text: A chalk line has been drawn round the one spot where anybody has ever stood.}
      - {name: Root cellar, shape: cave, ambience: drip, theme: unlit_chalk, fixtures: [glowcap, glowcap, pool, stalagmite, crate],
         text: The roots have come down looking for water. They have been tied in knots and sent back.}
      - {name: Study, shape: apse, ambience: shut_house, theme: unlit_house, fixtures: [bookcase, bookcase, table, long_clock, candle],
         text: On the blotter is a letter that has been begun four thousand times. It says Dear Sir and No.}
      - {name: Lumber room, shape: hall, theme: unlit_house, fixtures: [sheeted_chair, sheeted_chair, sheeted_chair, sofa, sofa, pit],
         text: Furniture stands about under sheets. You count it twice and get two answers.}
      - {name: Light well, shape: apse, ambience: wishing, theme: unlit_cellars, fixtures: [shutter, ledge, puddle, glow_worms],
         text: The architect put it in for a kindness. He is thought to be at the bottom.}
      - {name: Sorting floor, shape: gallery, ambience: wishing, theme: unlit_pennies, from_floor: 2, fixtures: [penny_heap, table, table, bell_wire, glowcap],
         text: Chutes come in from every well in the country. Each has a basket under it marked SPITE.}
      - {name: Fossil bed, shape: cave, ambience: drip, theme: unlit_chalk, from_floor: 2, fixtures: [stalagmite, stalagmite, stalagmite, pit, glow_worms],
         text: Earlier callers are embedded in the wall. The lowest are a kind of snail.}
      - {name: Waiting room, shape: hall, ambience: shut_house, theme: unlit_house, from_floor: 3, fixtures: [sheeted_chair, sheeted_chair, sofa, sofa, long_clock, oil_cask],
         text: A card says PLEASE WAIT. Several people have.}
      - {name: Whispering gallery, shape: round, ambience: wishing, theme: unlit_chalk, fixtures: [dinner_gong, pit, pit, glowcap],
         text: Whatever you say here comes round behind you and asks you not to.}

fixtures:
  glowcap: {class: light, name: Glowcap, at: side, properties: {sprite: props/unlit_glowcap, radius: 2, colour: "#58c8a8", flicker: false}}
  glow_worms: {class: surface, spread: 3, properties: {surface: glow_worms}}
  oil_cask: {class: feature, name: Oil cask, at: side, properties: {sprite: props/unlit_cask, solid: true, scene: unlit_cask}}
  bookcase: {class: feature, name: Bookcase, at: wall, properties: {sprite: props/unlit_bookcase, solid: true, flammable: true}}
  sheeted_chair:
    class: feature
    name: Sheeted chair
    properties: {sprite: props/unlit_chair, solid: true, movable: true, flammable: true, description: It has four feet.}
  sofa: {class: feature, name: Sheeted sofa, at: side, properties: {sprite: props/unlit_sofa, solid: true, flammable: true}}
  harp: {class: feature, name: Harp, at: middle, properties: {sprite: props/unlit_harp, solid: true}}
  stalagmite: {class: feature, name: Stalagmite, properties: {sprite: props/unlit_stalagmite, solid: true}}
  shutter:
    class: feature
    name: Shutter
    at: wall
    properties: {sprite: props/unlit_shutter, solid: true, ability: open_shutter, description: There is daylight behind it.}
  long_clock:
    class: feature
    name: Long clock
    properties: {sprite: props/unlit_clock, solid: true, ability: topple_clock, description: "It is very tall, and not very steady."}
  dinner_gong:
    class: feature
    name: Dinner gong
    properties: {sprite: props/unlit_gong, solid: true, ability: strike_gong, description: It has never been struck.}
  penny_heap: {class: feature, name: Heap of pennies, at: corner, properties: {sprite: props/unlit_penny_heap, solid: true, scene: unlit_pennies}}
  bell_wire: {class: trap, name: Bell wire, properties: {sprite: props/unlit_bell_wire, plain: true, monsters: true, scene: unlit_bell_wire}}
  loose_board: {class: trap, name: Loose board, properties: {sprite: props/unlit_boards, plain: true, scene: unlit_creak}}
  glow_jar: {class: item, at: side, properties: {item: glow_jar}}
  baize_door: {class: door, name: Baize door, properties: {sprite: props/heavy_door, key: felt_key, description: Even the keyhole is padded.}}
  felt_key: {class: item, at: wall, properties: {item: felt_key}}
  chalk_door: {class: door, name: White door, properties: {sprite: props/barred_door, key: bone_key, description: The lock has teeth. They are somebody's.}}
  bone_key: {class: item, at: wall, properties: {item: bone_key}}
  servants_door:
    class: door
    name: Servants' door
    properties: {sprite: props/heavy_door, scene: unlit_servants_door, description: It opens only when it is rung for.}
  bell_pull:
    class: feature
    name: Bell pull
    at: wall
    properties: {sprite: props/rope, solid: true, scene: unlit_bell_pull, description: A wire runs from it into the wall.}

scenes:
  unlit_servants_door:
    text: It has no handle on this side. A wire runs from it, to a bell pull in some other room.
  unlit_bell_pull:
    choices:
      - say: Ring
        once: true
        intent: progress
        do:
          - tell: Far off, something goes 'tunk' inside a sock, and a door sighs open.
          - {noise: 6}
          - {unlock: true, who: Servants' door}
  unlit_house_turns:
    do:
      - {sound: rumble}
      - tell: >-
          The house has had enough of you. Behind you, a passage closes like a mouth. In the far wall another
          opens, in the manner of one holding out your coat.
      - {ground: wall, at: old_way}
      - {ground: floor, at: new_way}

tables:
  unlit_leavings:
    rows: [{coins: 3d6+16, weight: 3}, {table: magic_minor, weight: 3}, oil_flask, glow_jar, stamina_potion]
  unlit_flutter: {every_row: true, rows: [{monster: wick_moth, count: 3}]}
  unlit_rounds: {every_row: true, rows: [{monster: snuffer}, {monster: moonless_hound, count: 2}]}
