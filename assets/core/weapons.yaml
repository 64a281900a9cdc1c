# damage is the chart: what a blow does for each face of the die.
weapons:
  unarmed: {name: Fists, damage: [1, 1, 1, 1, 1, 2], skill: brawling}
  dagger: {name: Dagger, damage: [1, 1, 2, 2, 2, 2], skill: swords, value: 1, traits: light}
  club: {name: Club, damage: [1, 2, 2, 2, 3, 3], skill: clubs}
  large_club: {name: Large club, damage: [2, 2, 2, 3, 3, 4], skill: clubs, hands: 2}
  shortsword: {name: Shortsword, damage: [1, 2, 2, 3, 3, 3], skill: swords, value: 3, traits: [light, slashing]}
  sword: {name: Sword, damage: [2, 3, 3, 3, 3, 4], skill: swords, value: 5, traits: slashing, rarity: 6}
  staff: {name: Staff, damage: [1, 2, 3, 3, 3, 3], skill: staves, hands: 2}
  hand_axe: {name: Hand axe, damage: [2, 2, 2, 3, 3, 3], skill: axes, value: 2, traits: slashing, rarity: 3}
  battle_axe: {name: Battle axe, damage: [2, 3, 3, 3, 4, 5], skill: axes, hands: 2, value: 6, traits: slashing, rarity: 12}
  spear: {name: Spear, damage: [2, 2, 3, 3, 3, 4], skill: polearms, value: 2, rarity: 3}

  short_bow:
    {name: Short bow, damage: [1, 2, 2, 3, 3, 3], skill: bows, hands: 2, range: 12, ammunition: arrows, value: 4, rarity: 6}
  long_bow:
    {name: Long bow, damage: [2, 3, 3, 3, 3, 4], skill: bows, hands: 2, range: 12, ammunition: arrows, value: 6, rarity: 15}
  throwing_dagger:
    {name: Throwing dagger, damage: [1, 1, 2, 2, 2, 2], skill: thrown, range: 5, ammunition: throwing_dagger, value: 1, rarity: 8}

  bite: {name: Bite, damage: [2, 2, 3, 3, 3, 3]}
  claws: {name: Claws, damage: [2, 2, 3, 3, 3, 3]}
