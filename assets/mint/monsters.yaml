monsters:
  coin_clipper:
    extends: goblin
    name: Coin clipper
    description: Knee high, with a pair of shears and an eye for anything that shines.
    lore: A clipper cannot pass a light without wanting it, and cannot hide once he has it.
    skill: 6
    stamina: 3
    speed: 5
    weapon: dagger
    armour: none
    loot: [2 gp]
  slinger:
    extends: goblin
    name: Slinger
    description: He takes the coins straight from the mould, in a very thick glove.
    lore: Slingers are paid by the hit, and docked for the coin. None has ever stood still to be hit back.
    skill: 6
    stamina: 4
    weapon: coin_sling
    armour: none
    loot: [3 gp]
  shield_bearer:
    extends: goblin
    name: Shield bearer
    description: A penny the size of a cartwheel, with feet.
    lore: No blade has got through the great penny yet. But he cannot see round it, or where he is stepping.
    stamina: 7
    weapon: club
    armour: great_penny
    loot: [2 gp]
  tongsman:
    extends: goblin
    name: Tongsman
    description: Long arms, longer tongs, and no eyebrows.
    lore: A tongsman picks things up and puts them in the fire. It is all that he has been taught.
    skill: 6
    stamina: 6
    abilities: [hook]
    loot: [2 gp]
  stoker:
    extends: goblin
    name: Stoker
    description: Black to the eyes, with a shovelful of live coals.
    lore: A stoker shuts his eyes to throw, and does not ask who is in the way.
    stamina: 7
    weapon: club
    light: 2
    abilities: [fling_coals]
    loot: [2 gp]
  oiler:
    extends: goblin
    name: Oiler
    description: He glistens. The other goblins do not let him near the stove.
    lore: An oiler is harmless by himself, and is never by himself. He is soaked in his own stock.
    stamina: 5
    weapon: dagger
    armour: none
    weak_to: fire
    abilities: [slop_oil]
    on_death: [{surface: oil, radius: 1, who: self}]
    loot: [oil_flask]
  assayer:
    extends: goblin
    name: Assayer
    description: An elderly goblin with an eyeglass, a brush and a pot of gold leaf.
    lore: An assayer can make anything look sound, even a goblin. He keeps none of it for himself.
    stamina: 4
    weapon: dagger
    armour: none
    traits: [dark_seeing, frail]
    abilities: [gild]
    loot: [6 gp]
  bell_runner:
    extends: goblin
    name: Bell runner
    description: All shins, and already leaning towards the bell.
    lore: A runner has one duty, and it is not fighting.
    stamina: 4
    speed: 2
    weapon: dagger
    armour: none
    loot: [1 gp]
  crucible:
    name: Crucible
    description: A pot of molten gold on three iron legs. It slops as it walks.
    lore: Only the pot is alive. What is in it comes out all at once.
    skill: 5
    stamina: 3
    speed: 3
    weapon: scalding_lip
    light: 2
    traits: [dark_seeing, mindless]
    ignores: fire
    abilities: [boil_over]
    on_death: [{ability: gold_burst}]
    loot: [5 gp]
  stamper:
    extends: ogre
    name: Stamper
    description: An ogre in a leather apron. The King's head is on his hammer, and on much of the floor.
    lore: A stamper strikes where the blank was when he began. He has never been known to look again.
    skill: 7
    stamina: 13
    attacks: 1
    abilities: [stamp]
    loot: [master_die, 8 gp]
  gilded_king:
    name: Gilded King
    description: Nine feet of gold, with a small man somewhere inside it.
    lore: The gold is still soft from the pouring. Cold water would crack it.
    fear: 9
    skill: 8
    stamina: 30
    speed: 3
    weapon: large_club
    light: 3
    traits: [dark_seeing, large, boss]
    abilities: [sceptre_sweep, largesse]
    loot: [gold_crown, 60 gp]
    on_death:
      - tell: >-
          The gold slides off him like a wet cloak. What is left is very small, and very old, and looks at
          its empty hands with something like relief.
      - set: king_unmade
      - {stance: fleeing, who: room}

  mint_fence:
    extends: goblin
    name: Old Tuppence
    proper: true
    description: Dismissed from the Mint for honesty, and anxious to live it down.
    behaviour: peaceful
    scene: mint_fence
