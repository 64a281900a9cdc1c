conditions:
  regrowing:
    name: Regrowing
    description: Regains 2 STAMINA each round, until it is burnt.
    ended_by: fire
    on_round: [{restore: {stamina: 2}}]
monsters:
  troll:
    extends: ogre
    name: Troll
    description: The caretaker. He has lost that arm four times, and it has always come back.
    lore: A troll's wounds close as you watch. Burn it once, and they stay open.
    conditions: [regrowing]
    loot: [gallery_key, 15 gp]
items: {gallery_key: {name: Gallery key, sprite: strongroom_key, key: true}}
