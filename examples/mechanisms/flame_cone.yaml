abilities:
  flame_cone:
    name: Cone of flame
    description: 1d6 fire damage to all in a cone four paces long.
    shape: cone
    size: 4
    colour: "#ff8a28"
    do: [{damage: 1d6, kind: fire}]
items:
  wand: {name: Salesman's wand, description: A sample. It is good for three cones., uses: 3, abilities: [flame_cone]}
scenes:
  demonstration:
    do:
      - tell: The plate clicks. 'Our most popular model,' says the statue, and breathes in.
      - {ability: flame_cone, from: statue, toward: south, after: 1 round}
