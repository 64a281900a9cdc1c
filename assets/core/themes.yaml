# The looks of The Well, then those of Fortress Ildior.
themes:
  masonry:
    walls: masonry
    floor: floors/flagstones
    shuffle: true
    stains: [litter/moss bed, litter/moss, litter/moss tuft, litter/creeping moss, litter/soot, litter/dust, litter/drifted earth]
    litter: [litter/grit 2, litter/grit 3, litter/grit 5, litter/grit 8, litter/grit 5, litter/bones, litter/skull, litter/moss tuft, litter/small toadstools]
    hangings: [hangings/chains, hangings/damp, hangings/ivy, hangings/sun banner, hangings/black banner, hangings/shield, hangings/claw marks, hangings/mask]
    cobwebs: hangings/cobweb
    clutter: [furniture/barrel, furniture/crate, furniture/sacks, furniture/urn, furniture/barrels, furniture/crates, rubble/fallen block]
  dusty:
    extends: masonry
    floor: floors/dusty flags
    stains: [litter/dust, litter/dust, litter/drifted earth]
    litter: [litter/grit 2, litter/grit 3, litter/grit 5, litter/bones]
    hangings: [hangings/tapestry, hangings/damp, hangings/chains]
    clutter: [furniture/shrouded couch, furniture/shrouded chair, furniture/urn]
  sandstone:
    extends: masonry
    floor: floors/sandstone
    stains: [litter/drifted earth, litter/dust]
    litter: [litter/grit 3, litter/grit 5, litter/grit 8, litter/planks]
    hangings: [hangings/sun banner, hangings/shield, hangings/damp]
    clutter: [furniture/urn, rubble/fallen blocks, rubble/fallen block, furniture/crate]
  chequered:
    extends: masonry
    floor: floors/chequers
    shuffle: false
    stains: []
    litter: []
    hangings: [hangings/mask, hangings/crystals]
    clutter: []
  charnel:
    extends: masonry
    walls: gaol
    floor: floors/crypt flags
    litter: [litter/bones, litter/skull, litter/ribs, litter/skeleton, litter/grit 3]
    hangings: [recesses/skull shelves, recesses/bone shelves, recesses/skull niche]
    clutter: [furniture/urn, rubble/bone heap]
    plenty: 170
  gaol:
    extends: masonry
    walls: gaol
    floor: floors/cobbles
    shuffle: false
    stains: [litter/straw bed, litter/straw, litter/moss, litter/moss tuft, litter/blood]
    litter: [litter/bones, litter/skull, litter/bowl, litter/drain, litter/grit 3]
    hangings: [hangings/chains, hangings/irons, hangings/tallies, hangings/damp, hangings/long chains]
    clutter: [furniture/bucket, furniture/cage, furniture/barrel, furniture/crate]
  basalt:
    extends: masonry
    walls: basalt
    floor: floors/black marble
    stains: [litter/soot, litter/blood]
    litter: [litter/bones, litter/skull, litter/grit 2]
    hangings: [hangings/black banner, hangings/chains, recesses/skull niche, recesses/bookshelves]
    clutter: furniture/urn
    torch: props/witch_torch
  timbered:
    walls: timbered
    floor: floors/boards
    stains: litter/straw
    hangings: [hangings/pans, hangings/pelt, hangings/trophy, hangings/shield, recesses/dresser]
    clutter: [furniture/barrel, furniture/barrels, furniture/sacks, furniture/crate]
  cave:
    walls: cave
    floor: floors/cave floor
    water: channels/Stream
    pit: channels/Chasm
    stains: [litter/moss bed, litter/moss, litter/drifted earth, litter/moss tuft]
    litter: [litter/grit 3, litter/grit 5, litter/grit 8, litter/bones, litter/toadstools, litter/small toadstools]
    hangings: [hangings/roots, hangings/ivy, hangings/roots, hangings/damp, hangings/ivy, hangings/damp, hangings/daubs]
    clutter: [rubble/boulder, rubble/rocks, rubble/stalagmites]
  tunnel:
    extends: cave
    floor: floors/earth
    litter: [litter/grit 3, litter/grit 5, litter/grit 8, litter/planks, litter/broken pick, litter/small toadstools]
    hangings: [hangings/roots, hangings/pit props, hangings/damp]
  shore:
    extends: cave
    floor: floors/sand

  valley:
    walls: valley_ground/Wood
    floor: valley_ground/grass
    water: channels/Stream
    pit: channels/Chasm
    litter: [valley_ground/tuft 0, valley_ground/tuft 1, valley_ground/tuft 2, valley_ground/daisies 0, valley_ground/harebells 1, valley_ground/poppies 2]
    hangings: [valley_props/valley_bush_0, valley_props/valley_bush_1, valley_props/valley_bush_2]
    canopy: [valley_props/valley_oak_0, valley_props/valley_oak_1, valley_props/valley_birch_0, valley_props/valley_pine_0, valley_props/valley_pine_1, valley_props/valley_pine_2]
    plenty: 140
    torch: props/brazier
    lamp: props/valley_campfire
  keep:
    walls: keep_ashlar
    floor: keep_floors/paving
    shuffle: true
    stains: [litter/straw, litter/dust, litter/soot]
    litter: [litter/grit 2, litter/grit 3, litter/bones, keep_ornament/papers]
    hangings: [keep_ornament/wolf banner, keep_ornament/bricked window, hangings/shield, hangings/chains]
    cobwebs: hangings/cobweb
    clutter: [furniture/spears, furniture/barrel, furniture/crates, furniture/sacks]
  scullery:
    extends: keep
    walls: keep_brick
    floor: keep_floors/basket brick
    shuffle: false
    hangings: [hangings/pans, keep_ornament/washing, keep_ornament/bricked window, hangings/damp]
    clutter: [keep_workrooms/tub, furniture/barrels, furniture/sacks, keep_workrooms/linen]
  barracks:
    extends: keep
    walls: keep_pine
    floor: keep_floors/new boards
    shuffle: false
    stains: [keep_ornament/shavings, litter/straw]
  panelled:
    walls: keep_panelled
    floor: keep_floors/parquet
    litter: keep_ornament/papers
    hangings: [keep_ornament/portrait, keep_ornament/pale patch, keep_ornament/wolf banner, recesses/bookshelves]
    clutter: [keep_hall/great chair, furniture/urn]
    lamp: props/candelabrum
  crypt:
    walls: crypts_slate
    floor: crypts_ground/slate
    shuffle: true
    stains: [litter/dust, litter/moss, litter/moss tuft]
    litter: [litter/bones, litter/skull, litter/grit 2, litter/grit 3]
    hangings: [crypts_dressing/graves, crypts_dressing/mourner, crypts_dressing/hanging cords, hangings/damp]
    cobwebs: hangings/cobweb
    clutter: furniture/urn
    torch: props/corpse_lamp
    lamp: props/corpse_candle
  ossuary:
    extends: crypt
    walls: crypts_bone
    floor: crypts_ground/chalky
    litter: [litter/bones, litter/skull, litter/ribs, litter/skeleton]
    hangings: [recesses/skull shelves, recesses/skull niche]
    clutter: rubble/bone heap
  clay:
    extends: tunnel
    walls: crypts_clay
    floor: crypts_ground/clay
  night:
    extends: crypt
    walls: crypts_night
    floor: crypts_ground/night
    shuffle: false
    stains: litter/soot
    hangings: [hangings/black banner, crypts_dressing/hanging cords]
  gilt:
    walls: crypts_gilt
    floor: crypts_ground/gilt
    hangings: hangings/mask
    clutter: [furniture/urn, keep_hall/money bags]
    lamp: props/candelabrum
