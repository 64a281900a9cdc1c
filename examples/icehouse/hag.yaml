# yaml-language-server: $schema=pack.schema.json
monsters:
  rime_hag:
    name: Rime Hag
    description: Blue-lipped and barefoot, with a key frozen into her hair.
    sprite: ghoul
    skill: 7
    stamina: 12
    weapon: claws
    traits: [dark_seeing]
    behaviour: caster
    magic: 9
    magic_points: 6
    spells: [frostbite]
    loot: [icicle_key]

spells:
  frostbite:
    name: Frostbite
    description: 1d3 damage, and −1 SKILL for 3 rounds.
    cost: 2
    range: 6
    colour: "#a0e0ff"
    do:
      - damage: 1d3
      - {condition: numb, for: 3 rounds}

conditions:
  numb:
    name: Numb
    description: −1 SKILL.
    modifiers: {skill: -1}

items:
  icicle_key:
    name: Icicle key
    key: true

scenes:
  hag_greets:
    do:
      - reveal: torches
      - tell: "'Shut the door,' says someone. 'You are letting the warm in.'"
  frost_runes:
    text: Someone has been writing in the frost on this bench, with a fingernail.
    choices:
      - say: Study the runes
        if: {skilled: wizardry}
        once: true
        do:
          - learn: frostbite
