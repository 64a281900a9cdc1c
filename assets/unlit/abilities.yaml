abilities:
  snuff:
    name: Snuff
    description: The cone comes down, and puts out any light that is under it.
    sound: snuff
    shape: burst
    range: 4
    wind_up: 1
    recharge: 1 round
    colour: "#c8b878"
    do: [{damage: 4}, {douse: 0}]
  shush:
    name: Shush
    description: A hiss like a thrown knife. No one who is caught can cast for 2 rounds.
    sound: shush
    shape: cone
    size: 5
    touches: foes
    wind_up: 1
    recharge: 1 round
    colour: "#c0c8e0"
    do: [{damage: 3}, {condition: hushed, for: 2 rounds}]
  drag_off:
    name: Drag off
    description: An arm comes out of the dark, and goes back with someone.
    sound: drag
    range: 7
    recharge: 2 rounds
    if: {lit: false}
    colour: "#8890a0"
    do: [{damage: 2}, {pull: 4}]
  slam:
    name: Slam
    description: The door shuts on everyone in front of it, and they leave.
    sound: slam
    shape: cone
    size: 3
    wind_up: 1
    recharge: 1 round
    colour: "#bc8a52"
    do: [{damage: 4}, {push: 3}]
  beckon:
    name: Beckon
    description: The lamp bobs, and all who are near it walk towards the teeth.
    sound: beckon
    target: self
    shape: burst
    size: 3
    touches: foes
    wind_up: 1
    recharge: 1 round
    colour: "#ffc860"
    do: [{damage: 2}, {pull: 3}]
  night_pounce:
    name: Pounce
    description: It comes out of nowhere, at someone who is standing in the dark.
    sound: drag
    range: 5
    only: {lit: false}
    moves: true
    recharge: 1 round
    colour: "#687ad8"
    do: [{damage: 3}]
  lights_out:
    name: Lights out
    description: A sleeve passes over, and every light under it dies.
    sound: snuff
    shape: burst
    size: 2
    range: 7
    touches: foes
    wind_up: 1
    recharge: 1 round
    colour: "#7868c0"
    do: [{damage: 5}, {douse: 0}]
  returned_pennies:
    name: Returned with thanks
    description: Three hundred years of pennies, all given back at once.
    sound: coin_shower
    shape: line
    size: 8
    wind_up: 1
    recharge: 1 round
    missile: items/coins
    colour: "#e0b040"
    do: [{damage: 6}, {push: 1}]
  go_away:
    name: Go away
    description: It says so, and means it.
    sound: slam
    target: self
    shape: burst
    size: 2
    touches: foes
    wind_up: 1
    recharge: 1 round
    colour: "#9a5cf0"
    do: [{damage: 7}, {push: 3}]

  # What the rooms offer.
  open_shutter:
    name: Throw open the shutter
    description: Daylight, from a very long way up. It burns whatever shuns the light.
    sprite: props/unlit_shutter
    sound: daylight
    shape: burst
    size: 3
    only: {trait: shy}
    uses: 1
    colour: "#fff4d0"
    do:
      - {damage: 5, kind: light}
      - {light: 5, for: 10 minutes, who: self}
      - {change: {sprite: props/unlit_shutter_open, description: There is dust dancing in it.}, who: self}
  strike_gong:
    name: Strike the gong
    description: All on the far side of it lose their wind-ups and their next move, and are dazzled. It is heard far off.
    sprite: props/unlit_gong
    sound: dinner_gong
    shape: cone
    size: 4
    uses: 1
    colour: "#e0b040"
    do: [{damage: 2}, spoil, {condition: dazzled, for: 1 round}, {condition: staggered, for: 1 round}, {noise: 16, who: self}]
  topple_clock:
    name: Topple the clock
    description: It falls away from you, on whoever has no time to move.
    sprite: props/unlit_clock
    sound: clock_falls
    shape: line
    size: 3
    uses: 1
    colour: "#bc8a52"
    do: [{damage: 6}, {remove: self}]
  loose_glow_worms:
    name: Loose the glow-worms
    description: They cover the floor round where the jar breaks, and light it for an hour.
    sprite: items/glow_jar
    missile: items/glow_jar
    shape: burst
    range: 6
    colour: "#78f4dc"
    do: [{surface: glow_worms}]

conditions:
  wrapped:
    name: Wrapped
    description: Cannot move, and is at −2 on attack totals. A wound or a shake tears the sheet off.
    prevents: [move]
    modifiers: {attack: -2}
    ends_on: [wound, shaking]
  echoing:
    name: Echoing
    description: Whoever lands a blow or a shot on it takes 2 back.
    on_struck: [{damage: 2}]
  shut_in:
    name: Gone indoors
    description: Blows do 4 less.
    modifiers: {protection: 4}
  unseen:
    name: Unseen
    description: Blows do 3 less, until a round ends with light on it.
    modifiers: {protection: 3}

surfaces:
  glow_worms:
    name: Glow-worms
    description: They light the floor for nothing, and do not mind being walked on.
    colour: "#58c8a8"
    look: strands
    light: 3
    lasts: 1 hour
    becomes: {fire: none}

items:
  glow_jar:
    name: Jar of glow-worms
    description: Throw it, and there is light where it breaks, which no one can snuff.
    stack: true
    abilities: [loose_glow_worms]
  first_penny:
    name: The first penny
    description: Green with age, and never wished on. Somebody threw it in just to hear the splash.
    stays: true
  felt_key:
    name: Felted key
    description: It is wrapped in felt, so as not to make a noise in the lock.
    key: true
    stays: true
  bone_key:
    name: Bone key
    description: It was a finger, and still knows where to point.
    key: true
    stays: true
