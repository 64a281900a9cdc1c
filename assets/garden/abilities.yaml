abilities:
  mad_spores:
    name: Spores
    description: Whoever breathes them attacks the nearest creature for a round, friend or foe.
    sound: spore_puff
    shape: burst
    range: 5
    only: {not: {trait: fungus}}
    wind_up: 1
    recharge: 1 round
    colour: "#d878c8"
    do: [{damage: 3, kind: poison}, {condition: berserk, for: 1 round}]
  cast_net:
    name: Cast a net
    description: A row of web crosses the floor, and she keeps hold of the end.
    sprite: spells/web
    sound: twang
    shape: wall
    size: 3
    range: 5
    touches: foes
    recharge: 1 round
    colour: "#e6e2d6"
    do: [{surface: web, for: 4 rounds}]
  draw_tight:
    name: Draw tight
    description: The twine cuts into everyone near her who is standing in web.
    sound: twang
    target: self
    shape: burst
    size: 6
    touches: foes
    only: {on_surface: web}
    colour: "#e6e2d6"
    do: [{damage: 3}]
  belly_flop:
    name: Belly flop
    description: It lands beside someone, with a good deal of the ditch.
    sprite: items/wet_tuesday
    sound: splash
    range: 5
    if: {engaged: false}
    moves: true
    uses: 1
    per: fight
    colour: "#4a8cc8"
    do: [{damage: 1}, {surface: shallow_water, radius: 1}]
  live_water:
    name: Live water
    description: It leaves a puddle, and the shock runs through any that is there already.
    sprite: spells/lightning
    sound: eel_crackle
    shape: line
    size: 6
    wind_up: 1
    recharge: 1 round
    colour: "#78c8f4"
    do: [{damage: 4, kind: lightning}, {surface: shallow_water}]
  bring_on:
    name: Bring on
    description: A friend shoots up, and is left standing in a puddle.
    sprite: items/watering_can
    sound: sprinkle
    target: friend
    only: {not: {any: [{trait: waterer}, {condition: brought_on}]}}
    range: 5
    uses: 3
    per: fight
    colour: "#7ea050"
    do: [{condition: brought_on, for: 2 rounds}, {surface: shallow_water, radius: 1}]
  marrow_roll:
    name: Roll
    description: It goes down the line like a barrel down a stair.
    sound: trundle
    shape: line
    size: 6
    moves: true
    wind_up: 1
    recharge: 1 round
    colour: "#7ea050"
    do: [{damage: 6}, {condition: giddy, for: 1 round, who: self}]
  go_to_seed:
    name: Go to seed
    description: Two sprouts come up beside it.
    sound: sprouting
    target: self
    wind_up: 1
    uses: 2
    per: fight
    recharge: 1 round
    colour: "#fcd660"
    do: [{spawn: sprout, count: 2, stamina: 2, who: self}]
  gulp:
    name: Gulp
    description: The lid comes down, with somebody under it.
    sound: gulp
    range: 1
    only: {alone: false, not: {condition: swallowed}}
    recharge: 2 rounds
    colour: "#d4483a"
    do: [{damage: 1}, {condition: swallowed, for: 2 rounds}]
  water_in:
    name: Water in
    description: A ton of water, from a height. It lies where it falls.
    sprite: items/watering_can
    sound: sluice_roar
    shape: burst
    size: 2
    range: 7
    touches: foes
    wind_up: 1
    recharge: 3 rounds
    colour: "#4a8cc8"
    do: [{damage: 5}, {surface: shallow_water}]
  reap:
    name: Reap
    description: The scythe goes round, at the height of a knee.
    sound: scythe
    shape: arc
    size: 5
    wind_up: 1
    recharge: 1 round
    colour: "#d6e0ea"
    do: [{damage: 6}]
  plant_out:
    name: Plant out
    description: All in the row are heeled in, and cannot move in the next round.
    sound: sprouting
    shape: line
    size: 7
    touches: foes
    wind_up: 1
    recharge: 2 rounds
    colour: "#926238"
    do: [{damage: 6}, {condition: planted, for: 1 round}]
  harvest:
    name: Harvest
    description: She takes everything that is standing.
    sprite: spells/reap
    sound: scythe
    shape: cone
    size: 4
    wind_up: 1
    recharge: 1 round
    colour: "#e68030"
    do: [{damage: 7}, {push: 2}]

  # What the rooms offer.
  open_sluice:
    name: Open the sluice
    description: The water goes out of the far side, and takes everyone with it.
    sprite: props/garden_sluice
    sound: sluice_roar
    shape: cone
    size: 4
    uses: 1
    colour: "#4a8cc8"
    do:
      - {damage: 2}
      - {push: 3}
      - {surface: shallow_water}
      - {change: {sprite: props/garden_sluice_open, description: It dribbles.}, who: self}
  shove_roller:
    name: Shove the roller
    description: It goes away from you, and leaves a beautiful finish.
    sprite: props/garden_roller
    sound: trundle
    shape: line
    size: 5
    uses: 1
    colour: "#8896ae"
    do: [{damage: 4}, {push: 5, who: self}]
  kick_hive:
    name: Kick over the hive
    description: The bees go out of the far side, and sting all there out of their wind-ups.
    sprite: props/garden_hive
    sound: swarm_out
    shape: cone
    size: 3
    uses: 1
    colour: "#fcd660"
    do: [{damage: 3, kind: poison}, spoil, {condition: stung_all_over, for: 2 rounds}, {remove: self}]
  burst_puffball:
    name: Burst the puffball
    description: Spores roll away from you. They choke, and one flame sets them all off.
    sprite: props/garden_puffball
    sound: spore_puff
    shape: cone
    size: 4
    uses: 1
    colour: "#c8b060"
    do: [{surface: spores}, {remove: self}]
  pull_plug:
    name: Pull the plug
    description: The floor drains for 6 paces round, and whatever lives on water takes 4.
    sprite: props/garden_plug
    sound: glug
    shape: burst
    size: 6
    only: {trait: thirsty}
    if: {in_fight: true}
    uses: 1
    colour: "#4a8cc8"
    do:
      - {damage: 4}
      - {clear: shallow_water}
      - {change: {sprite: props/garden_drain, description: It has choked on leaves.}, who: self}

conditions:
  gasping:
    name: Gasping
    description: −2 on attack totals, until a round ends with water under it.
    sprite: conditions/choking
    modifiers: {attack: -2}
  brought_on:
    name: Brought on
    description: +2 on attack totals, and blows do 2 more.
    modifiers: {attack: 2, damage: 2}
  giddy:
    name: Giddy
    description: Takes double damage.
    sprite: conditions/stunned
    weak_to: all
  swallowed:
    name: Swallowed
    description: Can do nothing, and loses 2 STAMINA a round, until the pitcher is wounded.
    prevents: [move, act, cast]
    on_round: [{lose: {stamina: 2}, about: Being digested}]
    on_fight_end: [{cure: swallowed}]
  well_rotted:
    name: Well rotted
    description: Blows do 2 more.
    sprite: conditions/stinking
    modifiers: {damage: 2}
  planted:
    name: Planted
    description: Cannot move.
    sprite: conditions/brought_on
    prevents: [move]
  stung_all_over:
    name: Stung all over
    description: −2 on attack totals.
    sprite: conditions/swarming
    modifiers: {attack: -2}

surfaces:
  spores:
    name: Spores
    description: 2 damage a round, except to a fungus. One flame sets off the whole cloud.
    colour: "#fff0b8"
    look: cloud
    air: true
    lasts: 3 rounds
    ignored_by: [fungus]
    on_enter: [{damage: 2, kind: poison}]
    on_round: [{damage: 2, kind: poison}]
    conducts: [fire]
    becomes: {fire: fire}
  duckweed:
    name: Duckweed
    description: It is as slick as ice. Whatever is pushed on it keeps going.
    colour: "#5c9038"
    look: sheet
    slides: true
    ignored_by: [flying]
  nettles:
    name: Nettles
    description: 2 damage to whoever goes into them. They burn.
    colour: "#6a9a48"
    look: strands
    ignored_by: [flying]
    on_enter: [{damage: 2, kind: poison}]
    becomes: {fire: fire}
