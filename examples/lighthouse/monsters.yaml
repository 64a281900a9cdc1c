monsters:
  lamp_moth:  # drawn with sprites/monsters/lamp_moth.png, which has its id
    name: Lamp moth
    description: As wide as a door, and shedding dust at every beat.
    lore: Its bite is nothing much. It is the dust that gets in your eyes.
    skill: 7
    stamina: 6
    speed: 6
    weapon: bite
    traits: [dark_seeing]
    on_hit:
      - test: luck
        fail: [{condition: dusted, for: 1d3 rounds}]
  chandler:
    extends: dwarf_cook
    name: Chandler
    description: He has stayed open, on principle.
    behaviour: peaceful
    scene: chandlery

conditions:
  dusted:
    name: Dusted
    description: Eyes streaming, and −2 to attack.
    modifiers: {attack: -2}

items:
  eyebright:
    name: Eyebright
    description: Washes out moth dust, and restores 2 STAMINA.
    sprite: stamina_potion
    do:
      - cure: dusted
      - restore: {stamina: 2}
  lamp_oil:
    name: Lamp oil
    sprite: orc_ale
    value: 1
    stays: true
