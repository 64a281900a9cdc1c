abilities:
  hook:
    name: Hook
    description: The tongs shoot out in a line, and drag back whoever they close on.
    sound: tongs
    shape: line
    size: 4
    wind_up: 1
    recharge: 2 rounds
    colour: "#b8b0a0"
    do: [{damage: 3}, {pull: 3}]
  fling_coals:
    name: Fling coals
    description: A shovelful of fire, which lights any oil that it falls on.
    sound: coals
    shape: cone
    size: 4
    wind_up: 1
    recharge: 1 round
    colour: "#ff8a28"
    do: [{damage: 4, kind: fire}]
  slop_oil:
    name: Slop oil
    description: Covers the floor in oil, for someone else to light.
    sound: glug
    missile: items/oil_flask
    shape: burst
    range: 5
    recharge: 1 round
    colour: "#6b5a3a"
    do: [{surface: oil}]
  gild:
    name: Gild
    description: Patches a friend with gold leaf, which turns blows for a while.
    sound: scales
    target: friend
    only: {not: {trait: assayer}}
    range: 5
    uses: 3
    per: fight
    colour: "#ffd24a"
    do: [{restore: {stamina: 3}}, {condition: gilded, for: 2 rounds}]
  gold_burst:
    name: Burst
    description: The pot breaks, and molten gold goes everywhere.
    sound: gold_burst
    target: self
    shape: burst
    colour: "#ffd24a"
    do: [{damage: 4, kind: fire}]
  stamp:
    name: Stamp
    description: The hammer falls, and throws aside all who are under it.
    sound: stamp
    shape: burst
    range: 2
    wind_up: 1
    colour: "#e05a3a"
    do: [{damage: 5}, {push: 1}]
  sceptre_sweep:
    name: Sceptre
    description: One sweep clears the floor in front of him.
    sound: sceptre
    shape: arc
    size: 5
    wind_up: 1
    recharge: 1 round
    colour: "#ffd24a"
    do: [{damage: 7}, {push: 2}]
  largesse:
    name: Largesse
    description: A fistful of coin, white hot.
    sound: coin_shower
    shape: burst
    range: 7
    wind_up: 1
    missile: items/coins
    recharge: 1 round
    colour: "#ffd24a"
    do: [{damage: 6, kind: fire}]
  royal_progress:
    name: Royal progress
    description: A carpet of molten gold unrolls before him.
    sound: boil
    shape: line
    size: 7
    wind_up: 1
    recharge: 2 rounds
    colour: "#ffd24a"
    do: [{damage: 5, kind: fire}, {surface: molten_gold, for: 2 rounds}]
  meltdown:
    name: Meltdown
    description: He flings out an arm, and most of it keeps going.
    sound: gold_burst
    shape: cone
    size: 5
    wind_up: 1
    recharge: 1 round
    colour: "#ffd24a"
    do: [{damage: 8, kind: fire}]

  quench:
    name: Throw water
    description: It puts out fires, and cracks whatever is full of molten gold.
    sound: quench
    shape: burst
    range: 5
    only: {trait: molten}
    colour: "#4a8cc8"
    do: [{damage: 3, kind: cold}, {surface: shallow_water}]
  tong_pull:
    name: Long tongs
    description: Drags a foe towards you, through whatever lies between.
    sound: tongs
    range: 4
    uses: 1
    per: fight
    colour: "#b8b0a0"
    do: [{pull: 3}]
  bellows_blast:
    name: Bellows
    description: A gale that blows back everyone in front of you.
    sprite: spells/gust
    shape: cone
    uses: 1
    per: fight
    colour: "#d8d0c0"
    do: [{push: 2}]

  # What the rooms offer.
  stave_barrel:
    name: Stave in the barrel
    description: Oil gushes away from you.
    sprite: props/oil_barrel
    shape: cone
    uses: 1
    colour: "#6b5a3a"
    do: [{surface: oil}, {remove: self}]
  tip_ladle:
    name: Tip the ladle
    description: Molten gold pours away from you.
    sprite: props/mint_ladle
    shape: cone
    size: 4
    uses: 1
    colour: "#ffd24a"
    do:
      - {surface: molten_gold, for: 2 rounds}
      - {change: {description: It has been poured.}, who: self}
  open_valve:
    name: Open the valve
    description: Live steam roars out of the far side, and hangs in the air.
    sprite: props/keep_copper
    sound: hiss
    shape: cone
    size: 4
    uses: 1
    colour: "#b8bcc4"
    do: [{damage: 3}, {push: 1}, {surface: steam, for: 2 rounds}]
  run_cart_east:
    name: Let the cart go
    description: It runs down its rails, through whoever is on them.
    sprite: props/mine_cart
    shape: line
    size: 7
    uses: 1
    colour: "#b08850"
    do: [{damage: 7}, {launch: Upper cart, toward: east, speed: 12, who: self}]
  run_cart_west:
    extends: run_cart_east
    do: [{damage: 7}, {launch: Lower cart, toward: west, speed: 12, who: self}]

conditions:
  gilded:
    name: Gilded
    description: Gold leaf takes 2 off each blow. Fire melts it.
    modifiers: {protection: 2}
    ended_by: fire
  solid_gold:
    name: Cased in gold
    description: The casing takes 1 off each blow, until cold cracks it.
    modifiers: {protection: 1}
    ended_by: cold

surfaces:
  loose_coin:
    name: Loose coin
    description: It is as slick as ice. Whatever is pushed on it keeps going.
    colour: "#c48c2c"
    look: sheet
    slides: true
  steam:
    name: Steam
    description: It pours from a cracked pipe. Neither sight nor light gets through it.
    colour: "#b8bcc4"
    look: cloud
    air: true
    blocks_sight: true
  molten_gold:
    name: Molten gold
    description: 4 damage a round. Water sets it hard.
    colour: "#f07820"
    light: 2
    kind: fire
    lasts: 4 rounds
    on_enter: [{damage: 4, kind: fire}]
    on_round: [{damage: 4, kind: fire}]
    becomes: {shallow_water: none, cold: none}
