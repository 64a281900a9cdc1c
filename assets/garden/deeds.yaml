deeds:
  harvest_home:
    name: Harvest home
    description: Get the Gardener to stop, in any way.
    sprite: items/golden_pippin
    adventure: garden
  clean_plate:
    name: A clean plate
    description: Win The Drowned Garden by eating it.
    sprite: items/meal
    adventure: garden
    if: plates_cleared
