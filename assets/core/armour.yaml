# protection is the chart: what is stopped for each face of the die. A shield's adds to the armour's.
armour:
  scraps: {name: Scraps of armour, protection: [0, 0, 0, 0, 1, 1]}
  furs: {name: Furs, protection: [0, 0, 0, 1, 1, 1]}
  leather_cuirass: {name: Leather cuirass, protection: [0, 0, 0, 0, 1, 1], value: 3}
  leather_hauberk: {name: Leather hauberk, protection: [0, 1, 1, 1, 1, 1], value: 6, rarity: 6}
  chain_cuirass: {name: Chain cuirass, protection: [0, 0, 0, 1, 2, 2], value: 10, rarity: 12}
  chain_hauberk: {name: Chain hauberk, protection: [0, 1, 2, 2, 2, 2], value: 20, rarity: 18}
  plate: {name: Plate, protection: [1, 1, 2, 2, 3, 3], value: 50, rarity: 26}
  small_shield: {name: Small shield, protection: [0, 0, 0, 0, 1, 1], shield: true, value: 2}
  large_shield: {name: Large shield, protection: [0, 0, 0, 1, 1, 1], shield: true, value: 4, rarity: 9}
