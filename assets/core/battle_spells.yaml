# Spells that shape a fight: its ground, its air, and who stands where. All are rulings.
spells:
  grease:
    name: Grease
    active_points: 8
    description: Oil covers the floor. All who stand there slip, and fight at −1 with no move for a round. It burns.
    cost: 1
    shape: burst
    range: 6
    swift: true
    colour: "#b09848"
    do: [{condition: slipping, for: 0 rounds}, {surface: oil}]
  web:
    name: Web
    active_points: 14
    description: Strands end every move into them. All who are caught stay put at −2 for 3 rounds. LUCK resists. It burns.
    cost: 2
    shape: burst
    range: 6
    resist: luck
    colour: "#e6e2d6"
    do: [{condition: entangled, for: 2 rounds}, {surface: web, for: 2 minutes}]
  fog:
    name: Fog
    active_points: 6
    description: For 4 rounds no sight, light or shot gets through the cloud.
    cost: 1
    shape: burst
    range: 6
    swift: true
    colour: "#a8b0c0"
    do: [{surface: smoke, for: 4 rounds}]
  frost:
    name: Frost
    active_points: 14
    description: 2 cold damage, past armour, and −1 for 2 rounds, to all in the cone. It freezes water and puts out fire.
    cost: 2
    shape: cone
    size: 4
    colour: "#b4e6f5"
    do: [{damage: 2, kind: cold}, {condition: chilled, for: 1 round}]
  gust:
    name: Gust
    active_points: 8
    description: Throws all in the cone back 2 cells, and blows away smoke and gas.
    cost: 1
    shape: cone
    colour: "#c8f0e0"
    do: [{push: 2}, {clear: smoke}, {clear: gas}]
  lightning:
    name: Lightning
    active_points: 20
    description: 1d3+1 damage, past armour, to all along the line. Water carries it to everyone in the pool.
    cost: 3
    shape: line
    size: 8
    colour: "#f8f070"
    do: [{damage: 1d3+1, kind: lightning}]
  cloudburst:
    name: Cloudburst
    active_points: 6
    description: Rain puts out fires, and leaves a pool for 5 minutes that lightning or frost can use.
    cost: 1
    shape: burst
    size: 2
    range: 6
    colour: "#4a8cc8"
    do: [{expose: water}, {surface: shallow_water, for: 5 minutes}]
  fire_wall:
    name: Wall of Fire
    active_points: 20
    description: A wall of flame across your aim burns for 4 rounds, for 3 damage a round. Few will cross it.
    cost: 3
    shape: wall
    range: 6
    swift: true
    colour: "#ff5018"
    do: [{surface: fire, for: 4 rounds}]
  miasma:
    name: Miasma
    active_points: 12
    description: A spreading gas does 1 damage a round to whatever breathes. One flame sets it all off.
    cost: 2
    target: cell
    colour: "#8cc83c"
    do: [{surface: gas}]
  thunderclap:
    name: Thunderclap
    active_points: 14
    description: 1 damage to all within 2 cells of you, which spoils every wind-up and throws them back 1. It is heard far off.
    cost: 2
    target: self
    shape: burst
    size: 2
    colour: "#b8a8f8"
    do: [spoil, {damage: 1, kind: force}, {push: 1}, {noise: 18, who: self}]
  grasp:
    name: Grasp
    active_points: 8
    description: Drags a foe up to 4 cells towards you, through whatever lies between.
    cost: 1
    range: 6
    colour: "#c878d8"
    do: [{pull: 4}]
  exchange:
    name: Exchange
    active_points: 10
    description: You change places with a friend or a foe, after foes have moved and before wind-ups land.
    cost: 1
    target: any
    range: 6
    needs_path: true
    colour: "#58c8b0"
    do: [change_places]
  blink:
    name: Blink
    active_points: 8
    description: You are at once on a cell that you could have walked to, with no parting blow.
    cost: 1
    target: cell
    range: 6
    moves: true
    needs_path: true
    colour: "#e8a8f0"
  hush:
    name: Hush
    active_points: 8
    description: Spoils a foe's wind-up, and it casts no spell for 3 rounds.
    cost: 2
    swift: true
    colour: "#8898b8"
    do: [spoil, {condition: hushed, for: 2 rounds}]
  flame_blade:
    name: Flame Blade
    active_points: 10
    description: For 4 rounds your blows are of fire, and do 1 more. You strike in the round that you cast it.
    cost: 2
    target: self
    fights_on: true
    colour: "#ffb040"
    do: [{condition: flame_bladed, for: 3 rounds}]
  stoneskin:
    name: Stoneskin
    active_points: 12
    description: For 4 rounds, blows on a friend do 2 less.
    cost: 2
    target: friend
    colour: "#a09888"
    do: [{condition: stone_skinned, for: 3 rounds}]

conditions:
  slipping:
    name: Slipping
    description: −1 on attack totals, and cannot move.
    sprite: conditions/oiled
    modifiers: {attack: -1}
    prevents: [move]
    ignored_by: [flying]
  entangled:
    name: Entangled
    description: −2 on attack totals, and cannot move. Fire burns the strands away.
    sprite: conditions/webbed
    modifiers: {attack: -2}
    prevents: [move]
    ended_by: [fire]
    ignored_by: [web_walker]
  chilled:
    name: Chilled
    description: −1 on attack totals.
    sprite: conditions/frozen
    modifiers: {attack: -1}
    ended_by: [fire]
  hushed:
    name: Hushed
    description: Cannot cast a spell.
    sprite: conditions/silenced
    prevents: [cast]
  flame_bladed:
    name: Armed with flame
    description: Blows are of fire, and do 1 more.
    sprite: conditions/burning
    kind: fire
    modifiers: {damage: 1}
  stone_skinned:
    name: Hard as stone
    description: Blows do 2 less.
    modifiers: {protection: 2}
