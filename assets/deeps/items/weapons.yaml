# None adds to an attack total. Each is about as sharp as the best plain weapon of its sort.
x-sealed: &sealed
  name: Sword in a sealed scabbard
  description: The wax has a thumb mark in it. You will know what it is when you draw it, and so will it.
  sprite: items/sealed_sword

weapons:
  bailiffs_knock:
    name: The Bailiff's Knock
    description: Its wounds throw the foe back 2 cells, into whatever is there. Nobody has ever needed to hear it twice.
    origin: magic
    value: 30
    skill: clubs
    damage: [2, 2, 3, 3, 3, 4]
    on_wound: [{push: 2, from: bearer}]
  conger:
    name: Conger blade
    description: >-
      Its blows are lightning, which runs through water, and any hit spoils a wind-up. It is always slightly
      damp, and does not like to be held.
    origin: magic
    value: 35
    unidentified: *sealed
    skill: swords
    traits: slashing
    kind: lightning
    damage: [2, 3, 3, 3, 3, 4]
    on_hit: [spoil]
  last_argument:
    name: The Last Argument
    description: >-
      Its blows do 4 to 6. Each round that you end with no foe in reach costs 1 STAMINA, though never your
      last. It cannot bear to let a thing drop.
    origin: accursed
    cursed: true
    value: 30
    unidentified: *sealed
    skill: swords
    traits: slashing
    damage: [4, 4, 5, 5, 5, 6]
    on_round: [{lose: {stamina: 1}, if: {stamina_at_least: 2, not: {who: foes within 1}}}]
  grandmothers_poker:
    name: Grandmother's poker
    description: >-
      Its blows are fire. Once a fight, set a cell within 4 alight, and fight on. She kept it in the coals
      for sixty years, in case of callers.
    origin: magic
    value: 35
    skill: swords
    kind: fire
    damage: [2, 3, 3, 3, 3, 3]
    abilities: [poke_the_fire]
  long_division:
    name: Long Division
    description: When it slays, every other foe beside you takes 3 damage. There is generally something left over, and it is carried.
    origin: magic
    value: 40
    skill: axes
    hands: 2
    traits: slashing
    damage: [2, 3, 3, 3, 4, 5]
    on_kill: [{damage: 3, who: foes within 1}]
  moth:
    name: Moth knife
    description: >-
      You see in the dark while you hold it, and its wounds do 3 more while no light falls on you. A soft
      grey blade. It has eaten its scabbard.
    origin: magic
    value: 35
    skill: swords
    traits: [light, slashing, dark_seeing]
    damage: [2, 2, 2, 3, 3, 3]
    on_wound: [{damage: 3, if: {who: bearer, lit: false}}]
  staff_of_not_now:
    name: Staff of Not Now
    description: >-
      Each spell that you cast throws foes beside you back 2 cells, before they can strike. It was cut by a
      wizard with five children, and takes only one hand.
    origin: magic
    value: 35
    skill: staves
    damage: [1, 2, 3, 3, 3, 3]
    on_cast: [{push: 2, from: bearer, who: foes within 1}]
  anglers_bow:
    name: Angler's bow
    description: >-
      Its hits drag the foe 3 cells towards you, into any pit, fire or friend on the way. You should have
      seen the one that got away.
    origin: magic
    value: 35
    skill: bows
    hands: 2
    range: 12
    ammunition: arrows
    damage: [2, 3, 3, 3, 3, 4]
    on_hit: [{pull: 3, to: bearer}]
  link_boy:
    name: Link-boy's bow
    description: >-
      It needs no arrows. Its shots are fire, and light 2 cells round whoever they hit. He did the whole of
      Chalice from his bedroom window.
    origin: magic
    value: 40
    skill: bows
    hands: 2
    range: 12
    kind: fire
    damage: [2, 2, 3, 3, 3, 4]
    on_hit: [{light: 2, for: 3 rounds}]

abilities:
  poke_the_fire:
    name: Poke the fire
    description: A cell within 4 bursts into flame, for 3 damage a round. You fight on.
    sprite: spells/fling_coals
    target: cell
    range: 4
    fights_on: true
    uses: 1
    per: fight
    colour: "#ff8a28"
    sound: coals
    do: [{surface: fire}]
