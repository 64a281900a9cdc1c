themes:
  unlit_house:
    walls: unlit_felt
    floor: unlit_floors/boards
    stains: [unlit_dressing/dust 0, unlit_dressing/dust 1, unlit_dressing/dust 2]
    litter: [unlit_dressing/letters, unlit_dressing/candle end, unlit_dressing/slippers, unlit_dressing/book, unlit_dressing/penny]
    hangings: [unlit_dressing/turned portrait, unlit_dressing/boarded window, unlit_dressing/tied bell, unlit_dressing/dead sconce, unlit_dressing/no callers]
    cobwebs: hangings/cobweb
    clutter: [furniture/shrouded couch, furniture/shrouded chair]
  unlit_cellars:
    extends: unlit_house
    floor: unlit_floors/slate
    shuffle: true
    clutter: [furniture/barrels, furniture/crate, furniture/shrouded chair]
  unlit_chalk:
    walls: unlit_chalk
    floor: unlit_floors/chalk
    water: channels/Stream
    pit: channels/Chasm
    stains: [unlit_dressing/dust 0, unlit_dressing/dust 2]
    litter: [unlit_dressing/bone, unlit_dressing/penny, unlit_dressing/candle end, litter/grit 3]
    hangings: [unlit_dressing/roots, unlit_dressing/no callers, hangings/damp]
    clutter: [rubble/stalagmites, rubble/rocks]
  unlit_pennies:
    extends: unlit_chalk
    floor: unlit_floors/pennies
    stains: []
