# yaml-language-server: $schema=pack.schema.json
# Any file of the pack may hold any section.
monsters:
  cellar_goblin:
    extends: goblin  # all but the fields below are the built-in goblin's
    name: Cellar goblin
    description: It has been at the cider, and is wearing a key as an earring.
    stamina: 7
    weapon: bung_mallet
    loot: [cellar_key]

weapons:
  bung_mallet:
    name: Bung mallet
    damage: [1, 1, 2, 2, 2, 3]  # for each face of the die
    skill: clubs

items:
  cellar_key:
    name: Cellar key
    key: true
