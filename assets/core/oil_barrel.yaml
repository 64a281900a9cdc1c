# For a feature: `ability: broach_barrel`, and `burn_scene: oil_barrel_bursts`.
abilities:
  broach_barrel:
    name: Broach the barrel
    description: Oil floods away from you, and waits for a flame.
    sprite: props/oil_barrel
    shape: cone
    size: 3
    uses: 1
    colour: '#6b5a3a'
    do:
      - {surface: oil}
      - {change: {name: Broached barrel, description: "Only the dregs are left, but they would burn."}, who: self}

scenes:
  oil_barrel_bursts:
    do:
      - tell: The barrel bursts!
      - {surface: fire, radius: 1}
