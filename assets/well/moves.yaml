# One trick for each monster, which it has only on `deadly`. See `moves` in pack.yaml.
abilities:
  flung_tankard:
    name: Flung Tankard
    description: Once a fight, it throws its ale in your eyes.
    sprite: conditions/half_blind
    range: 4
    uses: 1
    per: fight
    colour: '#d8a848'
    do: [{damage: 1}, {condition: dazzled, for: 2 rounds}]
  dead_grip:
    name: Dead Grip
    description: It reaches slowly, and holds whoever has not stepped aside.
    sprite: conditions/webbed
    shape: arc
    size: 1
    wind_up: 1
    recharge: 3 rounds
    colour: '#7ea050'
    do: [{damage: 3}, {condition: pinned, for: 2 rounds}]
  spun_web:
    name: Web
    description: It spits a web over the marked floor. Fire frees whoever is caught.
    sprite: conditions/webbed
    shape: burst
    range: 5
    touches: foes
    wind_up: 1
    recharge: 4 rounds
    colour: '#e6e2d6'
    do: [{condition: entangled, for: 2 rounds}, {surface: web}]
  club_sweep:
    name: Sweep
    description: It draws back its club, and then clears the floor in front of it.
    sprite: items/large_club
    shape: arc
    wind_up: 1
    recharge: 2 rounds
    colour: '#d4483a'
    do: [{damage: 4}, {push: 2}]
  ghoul_pounce:
    name: Pounce
    description: Once a fight, it leaps at someone who thought they were out of reach.
    sprite: items/claws
    range: 4
    moves: true
    uses: 1
    per: fight
    colour: '#9a9aa8'
    do: [{damage: 3}]
  grave_wind:
    name: Grave Wind
    description: He draws a long breath, and lets out a line of killing cold.
    sprite: spells/weakness
    shape: line
    wind_up: 1
    recharge: 3 rounds
    colour: '#b4e6f5'
    do: [{damage: 4, kind: cold}]
  blind_frenzy:
    name: Frenzy
    description: He gathers himself, and flails at everything within reach.
    sprite: conditions/berserk
    shape: arc
    size: 8
    wind_up: 1
    recharge: 2 rounds
    colour: '#d4483a'
    do: [{damage: 3}]
  scalding_stew:
    name: Scalding Stew
    description: He swings the pot back, and empties it over the customers.
    sprite: items/stew
    shape: cone
    wind_up: 1
    uses: 1
    per: fight
    colour: '#c88a48'
    do: [{damage: 4}]
  chucking_out:
    name: Chucking Out
    description: He takes a customer by the belt, and throws them at the furniture.
    sprite: icons/leave
    range: 1
    recharge: 3 rounds
    colour: '#b08850'
    do: [{damage: 1}, {push: 3}]
