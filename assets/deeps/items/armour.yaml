armour:
  hedgehog_coat:
    name: Hedgehog coat
    description: >-
      Once a fight, bristle for 2 rounds. Blows do 1 less, and whoever lands one by hand takes 3 damage. Make
      sure that it is the right way out.
    origin: magic
    value: 30
    protection: [0, 1, 1, 1, 1, 2]
    abilities: [bristle]
  cuttle_coat:
    name: Cuttle coat
    description: >-
      When you are wounded, it squirts ink, and foes beside you are dazzled for the next round. It goes the
      colour of whatever you are afraid of.
    origin: magic
    value: 35
    protection: [0, 1, 1, 1, 1, 1]
    on_hurt: [{condition: dazzled, for: 1 round, who: foes within 1}]
  hired_harness:
    name: Hired harness
    description: >-
      It stops 2 to 4. Each blow that lands on it costs 3 gp, or 2 STAMINA if you cannot pay. The terms are
      engraved inside, where you cannot read them.
    origin: accursed
    cursed: true
    value: 30
    protection: [2, 2, 3, 3, 3, 4]
    on_struck:
      - if: {who: bearer, coins_at_least: 3 gp}
        then: [{take_coins: 3 gp, who: bearer}]
        else: [{lose: {stamina: 2}, who: bearer, about: Arrears}]
  tradesmens_entrance:
    name: The Tradesmen's Entrance
    description: >-
      A shield. Once a fight, slam it on a foe, who loses any wind-up and is thrown 3 cells, and fight on. It
      still has its knocker.
    origin: magic
    value: 30
    shield: true
    protection: [0, 0, 0, 1, 1, 1]
    abilities: [slam_the_door]
  vanity:
    name: Vanity shield
    description: >-
      A shield that turns missiles aside. Once a fight, if light falls on you, dazzle foes in a cone and fight
      on. It shows you with rather more chin.
    origin: magic
    value: 35
    shield: true
    protection: [0, 0, 0, 0, 1, 1]
    traits: [missile_proof]
    abilities: [catch_the_light]

abilities:
  bristle:
    name: Bristle
    description: For this round and the next, blows on you do 1 less, and whoever lands one by hand takes 3 damage. You fight on.
    sprite: items/hedgehog_coat
    target: self
    swift: true
    fights_on: true
    uses: 1
    per: fight
    colour: "#bc8a52"
    sound: bristling
    do: [{condition: bristling, for: 1 round}]
  slam_the_door:
    name: Slam the door
    description: A foe beside you loses any wind-up, and is thrown back 3 cells. You fight on.
    sprite: items/tradesmens_entrance
    range: 1
    fights_on: true
    uses: 1
    per: fight
    colour: "#7ea050"
    sound: slam
    do: [spoil, {push: 3}]
  catch_the_light:
    name: Catch the light
    description: If light falls on you, foes in a cone of 4 cells are dazzled for this round and the next. You fight on.
    sprite: items/vanity
    shape: cone
    size: 4
    touches: foes
    if: {lit: true}
    fights_on: true
    uses: 1
    per: fight
    colour: "#fff4c0"
    sound: glint
    do: [{condition: dazzled, for: 1 round}]

conditions:
  bristling:
    name: Bristling
    description: Blows do 1 less, and whoever lands one, hand to hand, takes 3 damage.
    sprite: items/hedgehog_coat
    modifiers: {protection: 1}
    on_struck: [{damage: 3, if: {melee: true}}]
