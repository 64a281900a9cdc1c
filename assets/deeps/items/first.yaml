items:
  bottled_winter:
    name: Bottled winter
    description: Throw it. All round a cell take 2 cold damage, and the floor there is ice.
    sprite: items/cloudy_potion
    origin: magic
    value: 8
    stack: true
    abilities: [bottled_winter]
  nurses_cordial:
    name: Nurse's cordial
    description: It restores 6 STAMINA, and ends fear and weakness.
    sprite: items/stamina_potion
    origin: magic
    value: 8
    stack: true
    say: Drink
    do: [{restore: {stamina: 6}}, {cure: afraid}, {cure: weakened}]
armour:
  hedgehog_coat:
    name: Hedgehog coat
    description: Whoever lands a blow on you, hand to hand, takes 1 damage.
    sprite: items/furs
    origin: magic
    value: 30
    protection: [0, 1, 1, 1, 1, 1]
    on_struck: [{damage: 1, if: {melee: true}}]
weapons:
  bailiffs_knock:
    extends: club
    name: Bailiff's Knock
    description: Its wounds throw the foe back 2 cells.
    sprite: items/club
    origin: magic
    value: 30
    damage: [2, 3, 3, 3, 3, 4]
    on_wound: [{push: 2, from: bearer}]
abilities:
  bottled_winter:
    name: Bottled winter
    description: All round a cell take 2 cold damage, and the floor there is ice.
    sprite: spells/frost
    shape: burst
    range: 5
    sound: freeze
    do: [{damage: 2, kind: cold}, {surface: ice}]
