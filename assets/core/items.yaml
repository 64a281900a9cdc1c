items:
  lantern:
    name: Lantern
    description: It lights six paces and takes a hand. What lives down here sees it from much further.
    standard: true
    light: 6
    shutter: true
  pitch_torch:
    name: Torch
    description: It lights four paces and needs no oil, but it cannot be hidden, and lasts ten minutes at most.
    light: 4
    colour: "#ffa050"
    every: 5 minutes
    on_tick:
      - if: {who: self, alight: true}
        then: [{tell: "The torch is burning down."}, {become: pitch_torch_end}]
  pitch_torch_end:
    name: Guttering torch
    description: It lights three paces, for a few minutes more.
    sprite: items/pitch_torch
    light: 3
    colour: "#ff8040"
    every: 5 minutes
    on_tick:
      - if: {who: self, alight: true}
        then: [{tell: "The torch burns out."}, {take: pitch_torch_end}]
  tinderbox:
    name: Tinderbox
    description: Flint, steel and charred cloth, for a flame that has gone out.
    standard: true
    kindles: true
  meal:
    name: Meal
    description: Bread, hard cheese and an onion. It restores some STAMINA, outside a fight.
    stack: true
    say: Eat
    in_fight: false
    if: {can_eat: true}
    do: [meal]
  stamina_potion:
    name: Potion of STAMINA
    rarity: 16
    fragile: true
    description: One swallow, tasting of iron and apples. It restores all STAMINA.
    stack: true
    potion: true
    say: Drink
    do:
      - restore: {stamina: all}
  rope:
    name: Rope
    description: Fifteen metres of hemp. No one was ever sorry to have brought it.
  oil_flask:
    name: Flask of oil
    description: Fill a lantern, spill it at your feet, or throw it five paces. It burns when a flame finds it.
    stack: true
    fragile: true
    oil: 150
    say: Spill
    do: [{surface: oil, radius: 1}]
    abilities: [throw_oil]
  lock_picks:
    name: Lock picks
    rarity: 11
    description: A roll of bent wires, for a test of Locks when there is no key.
  arrows:
    name: Arrows
    description: Half of those shot are found again after a fight.
    stack: true
  coins:
    name: Coins
    description: They weigh nothing, or so it always seems.
    money: true
    value: 1 sp
  woundwort:
    name: Woundwort
    description: A bitter grey herb. It restores 2 STAMINA, and mends a crippling wound.
    rarity: 14
    stack: true
    say: Apply
    in_fight: false
    intent: recover
    do: [{restore: {stamina: 2}}, {cure: disabled}]
  mending_scroll:
    name: Scroll of Mending
    description: Read once, it restores 6 STAMINA and mends a crippling wound.
    origin: magic
    rarity: 24
    fragile: true
    say: Read
    intent: recover
    do:
      - power: [{restore: {stamina: 6}}, {cure: disabled}]
