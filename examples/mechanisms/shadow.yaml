monsters:
  shadow:
    name: Shadow
    description: An apprentice's. The apprentice left years ago.
    lore: Steel goes through a shadow in the dark. Draw it into the light, or wait for the light to return.
    skill: 7
    stamina: 12
    weapon: claws
    traits: [dark_seeing]
    ignores: {kind: all, if: {lit: false}, why: Only light gives it a body.}
    on_hurt:
      - tell: The shadow flinches, and draws the dark round it like a blanket.
      - {darkness: 1, for: 2 rounds, who: self}
