# Every wish has its small print. Two omens are earned by each of the first wins, and one by each after.
omens:
  short_measure:
    name: Short measure
    description: Someone has been at the oil. You set out with half a store.
    sprite: items/oil_flask
    bonus: 10
    oil: 50
  champions:
    name: Champions
    description: One foe in four has had a wish of its own, and wears it where you can see.
    sprite: icons/lead
    bonus: 20
    share: 25
    monsters: [thorned, leeching, iron_hided, tireless, kindled, volatile]
  old_wounds:
    name: Old wounds
    description: They ache down here. Every hero has 3 less STAMINA.
    sprite: icons/heart
    bonus: 15
    wins: 2
    on_start: [{condition: old_wounds, who: party}]
  last_words:
    name: Last words
    description: No foe dies quietly, and the neighbours come to see.
    sprite: icons/talk
    bonus: 10
    wins: 2
    monsters: [loud_to_the_last]
  cracked_flasks:
    name: Cracked flasks
    description: A wounded hero spills oil where they stand.
    sprite: conditions/oiled
    bonus: 10
    wins: 3
    on_start: [{condition: leaking, who: party}]
  black_cat:
    name: A black cat
    description: It sat on the rim of the well and watched you go. Every hero has 3 less LUCK.
    sprite: icons/luck
    bonus: 10
    wins: 3
    on_start: [{condition: crossed, who: party}]
  grave_smoke:
    name: Grave smoke
    description: Each foe goes up in smoke when it dies, and hides what the rest mean to do.
    sprite: spells/fog
    bonus: 10
    wins: 4
    monsters: [smouldering]
  whetstones:
    name: Whetstones
    description: They knew that you were coming. Every foe adds 1 to its damage die.
    sprite: icons/attack
    bonus: 25
    wins: 5
    monsters: [whetted]
  long_memories:
    name: Long memories
    description: They have fought your sort before. Every foe adds 1 to its attack totals.
    sprite: icons/skull
    bonus: 40
    wins: 6
    monsters: [seasoned]

conditions:
  thorned:
    name: Thorned champion
    description: Whoever strikes it hand to hand loses 1 STAMINA.
    sprite: conditions/blighted
    modifiers: {stamina: 2}
    on_struck: [{damage: 1, if: {melee: true}}]
  leeching:
    name: Leeching champion
    description: It regains 2 STAMINA with each wound that it deals.
    sprite: conditions/leeched
    modifiers: {stamina: 2}
    on_wound: [{restore: {stamina: 2}, who: bearer}]
  iron_hided:
    name: Iron-hided champion
    description: Blows do 1 less. Fire, falls and walls do not.
    sprite: conditions/stone_skinned
    modifiers: {stamina: 2, protection: 1}
  tireless:
    name: Tireless champion
    description: It regains 1 STAMINA each round.
    sprite: conditions/knitting
    modifiers: {stamina: 2}
    on_round: [{restore: {stamina: 1}}]
  kindled:
    name: Kindled champion
    description: Its blows are fire, and set oil alight.
    sprite: conditions/flaring
    modifiers: {stamina: 2, damage_die: 1}
    kind: fire
  volatile:
    name: Volatile champion
    description: When it dies, all beside it lose 3 STAMINA, friend or foe.
    sprite: conditions/cracked
    modifiers: {stamina: 2}
    on_dying: [{damage: 3, kind: fire, who: all within 1}]
  old_wounds:
    name: Old wounds
    description: −3 STAMINA, until the delve is over.
    sprite: conditions/fatigued
    modifiers: {stamina: -3}
  loud_to_the_last:
    name: Loud to the last
    description: Its death is heard 18 steps away.
    sprite: conditions/chanting
    on_dying: [{noise: 18, who: bearer}]
  leaking:
    name: Leaking
    description: A wound spills oil on this hero's cell.
    sprite: conditions/oiled
    on_hurt: [{surface: oil, who: bearer}]
  crossed:
    name: Crossed by a cat
    description: −3 LUCK, until the delve is over.
    sprite: conditions/cursed
    modifiers: {luck: -3}
  smouldering:
    name: Smouldering
    description: It leaves smoke where it dies.
    sprite: conditions/choking
    on_dying: [{surface: smoke, radius: 1, who: bearer}]
  whetted:
    name: Whetted
    description: +1 on its damage die.
    sprite: conditions/berserk
    modifiers: {damage_die: 1}
  seasoned:
    name: Seasoned
    description: +1 on its attack totals.
    sprite: conditions/warded
    modifiers: {attack: 1}
