monsters:
  shadow:
    name: Shadow
    description: An apprentice's. The apprentice left years ago.
    lore: Steel goes through a shadow in the dark. Draw it into the light, or wait for the light to return.
    skill: 7
    stamina: 7
    weapon: claws
    traits: [dark_seeing]
    ignores: {kind: all, if: {lit: false}, why: Only light gives it a body.}
    on_alert:
      - tell: One of the shadows stands up, and draws the dark round it like a blanket.
      - {darkness: 2, for: 3 rounds, who: self}
