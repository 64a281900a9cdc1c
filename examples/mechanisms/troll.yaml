conditions:
  regrowing:
    name: Regrowing
    ended_by: fire
    on_round: [{restore: {stamina: 2}}]
monsters:
  troll:
    extends: ogre
    name: Troll
    description: The caretaker. He has lost that arm four times, and it has always come back.
    lore: A troll's wounds close as you watch. Burn it once, and they stay open.
    skill: 7
    conditions: [regrowing]
    loot: [gallery_key, 15 gp]
items: {gallery_key: {name: Gallery key, sprite: strongroom_key, key: true}}
