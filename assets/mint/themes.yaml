themes:
  mint_works:
    walls: mint_brick
    floor: mint_floors/sooty flags
    shuffle: true
    stains: [litter/soot, litter/soot, mint_dressing/splashes, mint_dressing/cracks, litter/dust]
    litter: [mint_dressing/coins, mint_dressing/spilt coins, litter/grit 2, litter/grit 3, litter/grit 5, mint_dressing/grating]
    hangings: [mint_dressing/pipes, mint_dressing/gears, mint_dressing/tools, mint_dressing/dies, mint_dressing/banner, hangings/chains]
    cobwebs: hangings/cobweb
    clutter: [mint_dressing/coal, mint_dressing/moulds, mint_dressing/ingots, furniture/barrel, furniture/crates]
  mint_furnaces:
    extends: mint_works
    floor: mint_floors/firebrick
    shuffle: false
    cobwebs: []
  mint_plated:
    extends: mint_works
    floor: mint_floors/iron plates
  mint_diggings:
    extends: tunnel
    floor: mint_floors/cinders
    stains: [litter/soot, litter/drifted earth]
    clutter: [mint_dressing/coal, rubble/rocks, rubble/boulder]
  mint_offices:
    walls: mint_vault
    floor: mint_floors/serpentine
    stains: litter/dust
    litter: [mint_dressing/coins, mint_dressing/spilt coins, keep_ornament/papers]
    hangings: [mint_dressing/pilaster, mint_dressing/banner, mint_dressing/ledgers, mint_dressing/deposit boxes, mint_dressing/portrait]
    clutter: [mint_dressing/coin sacks, mint_dressing/coin stacks, mint_dressing/ingots]
    lamp: props/candelabrum
