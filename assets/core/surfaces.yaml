# No dice: players can tell what the next round will bring.
surfaces:
  oil:
    name: Oil
    description: Harmless until a flame finds it. Then fire runs along it, a pace each round.
    colour: '#221a2e'
    becomes: {fire: fire}
  fire:
    name: Fire
    description: 3 damage a round. It lights oil, webs and gas beside it, and leaves smoke.
    colour: '#ff8a28'
    look: flames
    kind: fire
    burns: true
    light: 3
    lasts: 3 rounds
    leaves: smoke
    on_enter: [{damage: 3, kind: fire}]
    on_round: [{damage: 3, kind: fire}]
    becomes: {shallow_water: shallow_water, water: none, cold: none}
  shallow_water:
    name: Shallow water
    description: Ankle deep. It puts out fire, freezes, and carries lightning to all who stand in it.
    colour: '#4a8cc8'
    ignored_by: [flying]
    becomes: {cold: ice}
    conducts: [lightning]
    on_conduct: [{damage: 2, kind: lightning}]
  web:
    name: Web
    description: In a fight, a move ends in it. It burns.
    colour: '#e6e2d6'
    look: strands
    stops: true
    ignored_by: [web_walker]
    becomes: {fire: fire}
  gas:
    name: Gas
    description: 1 damage a round to whatever breathes. One flame sets off the whole cloud.
    colour: '#8cc83c'
    look: cloud
    air: true
    spreads: 2
    lasts: 6 rounds
    ignored_by: [mindless]
    on_enter: [{damage: 1, kind: poison}]
    on_round: [{damage: 1, kind: poison}]
    conducts: [fire]
    becomes: {fire: fire}
  smoke:
    name: Smoke
    description: Neither sight nor light gets through it. It soon clears.
    colour: '#55525e'
    look: cloud
    air: true
    blocks_sight: true
    lasts: 2 rounds
  ice:
    name: Ice
    description: In a fight, a move that ends on it slips one pace further. Fire melts it.
    colour: '#b4e6f5'
    look: sheet
    slides: true
    ignored_by: [flying]
    becomes: {fire: shallow_water}

abilities:
  throw_oil:
    name: Throw oil
    description: The flask breaks, and oil covers the floor round it.
    sprite: items/oil_flask
    missile: items/oil_flask
    shape: burst
    range: 5
    colour: '#6b5a3a'
    do: [{surface: oil}]
