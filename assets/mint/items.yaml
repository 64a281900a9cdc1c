weapons:
  coin_sling: {name: Sling of hot coins, damage: [1, 1, 2, 2, 2, 3], range: 6, kind: fire}
  scalding_lip: {name: Scalding lip, damage: [1, 1, 2, 2, 2, 3], kind: fire}

armour:
  great_penny: {name: Great penny, sprite: items/coin_shield, protection: [1, 1, 1, 2, 2, 2]}

items:
  master_die:
    name: Master die
    description: The King's head, cut backwards in steel. It would fit a vault door.
    key: true
    stays: true
  quench_flask:
    name: Quenching flask
    description: Black water from the trough, cold enough to hurt. Throw it at something hot.
    stack: true
    abilities: [quench]
  long_tongs:
    name: Long tongs
    description: Once in a fight, they drag a foe three paces towards you.
    value: 8
    abilities: [tong_pull]
  bellows:
    name: Bellows
    description: Once in a fight, they blow back everyone in front of you.
    value: 8
    abilities: [bellows_blast]
  founders_apron:
    name: Founder's apron
    description: Salamander hide, scorched stiff. Its wearer takes half from fire.
    sprite: leather_hauberk
    value: 15
    resists: fire
  gold_crown:
    name: The King's crown
    description: It was the only part of him that came off.
    value: 60
