# What any recipe may furnish its places with.
fixtures:
  torch: {class: light, name: Torch, at: wall, properties: {radius: 5}}
  candle: {class: light, name: Candle, at: side, properties: {radius: 3, sprite: props/candle}}
  brazier:
    class: light
    name: Brazier
    properties: {sprite: props/brazier, solid: true, radius: 3, colour: "#ff8a3c", ability: tip_brazier, description: "Coals in an iron bowl, on three thin legs."}
  pillar:
    class: feature
    name: Pillar
    at: rows
    properties: {sprite: props/pillar, solid: true, description: It is hard on anyone who is thrown at it.}
  table:
    class: feature
    name: Table
    properties: {sprite: props/trestle, solid: true, ability: tip_table, description: "On its side, it would stop an arrow."}
  crate:
    class: feature
    name: Crate
    at: side
    properties: {sprite: props/crate, solid: true, movable: true, flammable: true, description: "Dry, and not very heavy."}
  oil_barrel:
    class: feature
    name: Oil barrel
    properties: {sprite: props/oil_barrel, solid: true, movable: true, ability: broach_barrel, burn_scene: oil_barrel_bursts, description: It leaks. One spark would do.}
  pit: {ground: pit, spread: 4}
  great_pit: {ground: pit, spread: 9, at: middle}
  ledge: {ground: pit, spread: 7, at: side}
  pool: {ground: water, spread: 6, at: side}
  great_pool: {ground: water, spread: 10, at: middle}
  puddle: {class: surface, spread: 6, properties: {surface: shallow_water}}
  spilt_oil: {class: surface, spread: 5, properties: {surface: oil}}
  basin:
    class: feature
    name: Basin
    at: wall
    properties: {sprite: props/basin, solid: true, scene: basin, description: "It gives its own light, and smells of pennies."}
  prize_chest:
    class: feature
    name: Old chest
    at: wall
    properties: {sprite: props/chest, solid: true, scene: prize_chest, description: Somebody wished very hard for what is in it.}
  oil_flask: {class: item, at: side, properties: {item: oil_flask}}
  barricade:
    class: feature
    name: Barricade
    properties: {sprite: props/barricade, solid: true, scene: barricade, description: "Dry planks, and something gleaming behind them."}

scenes:
  prize_chest:
    choices:
      - say: Open it
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 2d6+12}, {loot: magic_major}, {change: {sprite: props/chest_open, description: Empty.}}, close]
  barricade:
    text: It was nailed up from the other side, by someone who did not mean to come out. It is as dry as toast.
    choices:
      - say: Burn it down with a flask of oil
        if: {party_has: oil_flask}
        intent: progress
        do: [{take: oil_flask, who: party}, {tell: "It goes up with a thump, and leaves a doorway."}, {remove: self}, close]
      - say: Break it down, loudly
        once: true
        intent: risk
        do:
          - noise: 14
          - test: strength
            modifier: -2
            pass: [{tell: "It takes the whole floor's attention, but it comes away."}, {remove: self}]
            fail: [{tell: "The planks hold. {who} does not."}, {damage: 2}]
          - close
