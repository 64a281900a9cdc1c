# What every adventure shares: heroes, gear, spells, conditions, monsters and the Director's stock scenes.
pack:
  id: core
  name: Lanternfall
  format: 1
