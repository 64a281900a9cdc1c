themes:
  garden_walled:
    walls: garden_brick
    floor: garden_floors/path
    shuffle: true
    water: garden_ponds/Tank
    stains: [litter/moss bed, litter/moss, litter/creeping moss, garden_dressing/clover]
    litter: [garden_dressing/windfalls, garden_dressing/crock, garden_dressing/seedlings, garden_dressing/small snail, garden_dressing/tuft, garden_dressing/label]
    hangings: [garden_dressing/pears, garden_dressing/beans, garden_dressing/onions, garden_dressing/spout, hangings/ivy]
    cobwebs: hangings/cobweb
    clutter: [furniture/barrow, furniture/bucket, furniture/sacks, furniture/urn]
    plenty: 150
    lamp: props/garden_gourd
  garden_hedged:
    extends: garden_walled
    walls: garden_hedge
    floor: garden_floors/lawn
    shuffle: false
    water: garden_ponds/Pond
    pit: channels/Chasm
    stains: [garden_dressing/clover, garden_dressing/daisies]
    litter: [garden_dressing/windfalls, garden_dressing/tuft, garden_dressing/daisies, garden_dressing/small snail]
    hangings: [garden_dressing/roses, garden_dressing/beans]
    clutter: [furniture/urn, rubble/stump]
  garden_glass:
    extends: garden_walled
    walls: garden_panes
    floor: garden_floors/quarries
    litter: [garden_dressing/crock, garden_dressing/seedlings, garden_dressing/label, garden_dressing/small snail]
    hangings: [garden_dressing/grapes, garden_dressing/beans, garden_dressing/spout]
    plenty: 120
  garden_roots:
    extends: garden_walled
    walls: garden_earth
    floor: garden_floors/loam
    shuffle: false
    water: garden_ponds/Pond
    pit: channels/Chasm
    stains: [litter/moss, litter/creeping moss]
    litter: [litter/toadstools, litter/small toadstools, garden_dressing/seedlings, garden_dressing/crock, garden_dressing/small snail]
    hangings: [garden_dressing/carrots, hangings/roots, garden_dressing/brackets]
    clutter: [rubble/stump, rubble/rocks, furniture/sacks]
    plenty: 120
