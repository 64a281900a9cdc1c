weapons:
  cursed_sword:
    extends: sword
    name: Hired sword
    description: +2 to attack. It takes 1 STAMINA a round in wages, and gives back 3 for a kill.
    unidentified: {name: Black sword, description: Its hilt looks as if it would just fit your hand.}
    bonus: 2
    cursed: true
    on_take: [equip]
    on_round: [{lose: {stamina: 1}}]
    on_kill: [{restore: {stamina: 3}, who: bearer}]
items:
  blessed_water: {name: Blessed water, description: It lifts a curse., say: Sprinkle, do: [uncurse]}
