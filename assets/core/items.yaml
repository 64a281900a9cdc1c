items:
  lantern:
    name: Lantern
    description: It lights six paces and takes a hand. What lives down here sees it from much further.
    standard: true
    light: 6
    shutter: true
  tinderbox:
    name: Tinderbox
    description: Flint, steel and charred cloth, for a flame that has gone out.
    standard: true
    kindles: true
  meal:
    name: Meal
    description: Bread, hard cheese and an onion. It restores 2 STAMINA, twice a day at most.
    stack: true
    say: Eat
    in_fight: false
    if: {can_eat: true}
    do: [meal]
  stamina_potion:
    name: Potion of STAMINA
    description: One swallow, tasting of iron and apples. It restores all STAMINA.
    stack: true
    potion: true
    say: Drink
    do:
      - restore: {stamina: all}
  rope:
    name: Rope
    description: Fifteen metres of hemp. No one was ever sorry to have brought it.
  lock_picks:
    name: Lock picks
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
