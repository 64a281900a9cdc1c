# A light or a feature offers one of these with its `ability` property. Each points away from whoever uses it.
abilities:
  tip_brazier:
    name: Tip the brazier
    description: Burning coals spill away from you, and set the floor alight.
    sprite: props/brazier
    shape: cone
    size: 3
    uses: 1
    colour: '#ff8a30'
    do:
      - {surface: fire}
      - {change: {name: Fallen brazier, sprite: props/brazier_tipped, description: Its coals are spilt.}, who: self}
      - {noise: 8, who: self}
  tip_table:
    name: Tip the table
    description: It knocks back whoever is behind it, and then stops missiles.
    sprite: props/trestle
    shape: arc
    size: 3
    uses: 1
    colour: '#b08850'
    do:
      - {damage: 1}
      - {push: 1}
      - {cover: true, who: self}
      - change: {name: Overturned table, sprite: props/trestle_tipped, description: It stops missiles aimed at whoever is behind it.}
        who: self
      - {noise: 8, who: self}
