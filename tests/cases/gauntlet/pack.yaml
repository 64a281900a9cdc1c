# Every kind of trigger, within a few steps of the start. Mutation puts other effects in the slots.
pack: {id: gauntlet, name: Gauntlet, format: 1}

adventures:
  gauntlet:
    name: Gauntlet
    map: gauntlet.tmx
    on_linger: [{tell: Slot}]

heroes:
  novice:
    name: Novice
    skill: 7
    stamina: 12
    luck: 8
    magic: 9
    magic_points: 4
    spells: [hex]
    weapon: dagger
    items: [charm]

monsters:
  imp:
    name: Imp
    skill: 6
    stamina: 3
    weapon: claws
    loot: [2 sp]
    on_near: [{tell: Slot}]
    on_alert: [{tell: Slot}]
    on_hit: [{tell: Slot}]
    on_wound: [{tell: Slot}]
    on_hurt: [{tell: Slot}]
    on_death: [{tell: Slot}]

abilities:
  sweep: {name: Sweep, shape: arc, wind_up: 1, do: [{damage: 1}]}
  blast: {name: Blast, shape: burst, do: [{damage: 1, kind: fire}, {push: 1}]}

spells:
  hex:
    name: Hex
    cost: 1
    do: [{damage: 1d3}, {condition: hexed, for: 1 round}, {tell: Slot}]

conditions:
  hexed:
    name: Hexed
    modifiers: {skill: -1}
    every: 1 round
    on_tick: [{tell: Slot}]
    on_expire: [{tell: Slot}]

items:
  charm:
    name: Charm
    value: 1
    worn: {luck: 1}
    every: 1 round
    do: [{restore: {stamina: 4}}, {tell: Slot}]
    on_take: [{tell: Slot}]
    on_drop: [{tell: Slot}]
    on_tick: [{tell: Slot}]

tables:
  trinkets: {draws: 1d2, rows: [1d6 sp, charm, {weight: 2}]}
  imps: {rows: [{monster: imp, count: 1d2}]}

counters:
  heat: {most: 9, shown: true, on_most: [{reset: heat}, {loot: trinkets}, {encounter: imps}]}

shops:
  stall: {stock: [meal, {item: dagger, limit: 1}], buys: [weapons, armour, items]}

scenes:
  greeting:
    text: An idol waits.
    do: [{increase: heat}, {tell: Slot}]
    choices:
      - {say: Trade, do: [{shop: stall}]}
      - say: Bow
        intent: progress
        do: [{condition: hexed, for: 2 rounds}, {tell: Slot}, close]
      - say: Bow together
        with: {stamina_at_most: 99}
        intent: progress
        do: [{tell: Slot}]
  welcome:
    do: [{tell: Slot}]
  snare:
    do: [{damage: 1}, {tell: Slot}]
  idol:
    do: [{tell: Slot}]
    choices:
      - say: Touch it
        once: true
        do: [{reveal: Lurker}, {tell: Slot}]
