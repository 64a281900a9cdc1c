themes:
  court_gilt:
    walls: court_gilt
    floor: court_floors/parquet
    stains: [court_dressing/confetti 0, court_dressing/confetti 1, court_dressing/petals]
    litter: [court_dressing/glove, court_dressing/dance card, court_dressing/rose, court_dressing/shoe]
    hangings: [court_dressing/portrait, court_dressing/garland, court_dressing/masks, court_dressing/drapes, court_dressing/handless clock]
    clutter: [court_dressing/urn, court_dressing/gilt chair]
  court_mirrors:
    extends: court_gilt
    walls: court_mirrors
    floor: court_floors/marble
    hangings: [court_dressing/garland, court_dressing/masks, court_dressing/drapes]
  court_damask:
    extends: court_gilt
    walls: court_damask
    floor: court_floors/carpet
    hangings: [court_dressing/portrait, court_dressing/oval glass, court_dressing/masks, court_dressing/handless clock]
  court_marble:
    extends: court_damask
    floor: court_floors/rose marble
