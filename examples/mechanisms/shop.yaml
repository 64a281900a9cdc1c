shops:
  last_chance:
    name: The Last Chance
    text: "'I buy on the way out and sell on the way in,' says {self}. 'Mostly I sell.'"
    stock: [meal, oil_flask, woundwort, {item: blessed_water, price: 4}, {item: stamina_potion, limit: 1}]
    buys: [weapons, armour, items]
monsters:
  pedlar:
    name: Pedlar
    description: He has sold the same helmet eleven times.
    skill: 6
    stamina: 8
    behaviour: peaceful
    shop: last_chance
