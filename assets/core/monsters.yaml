monsters:
  goblin:
    name: Goblin
    looks: [bald, crowned, red-capped, helmeted]
    epithets: [scarred, lanky, squat, snaggle-toothed, wheezing, sly, warty, twitchy]
    fear: 4
    description: Grey, wiry and all elbows, with a notched shortsword.
    lore: Goblins are brave only in numbers. Meet them in a doorway, and they have none.
    skill: 5
    stamina: 5
    weapon: shortsword
    armour: scraps
    tactics: {uses_room: true}
    traits: [dark_seeing]
  zombie:
    name: Zombie
    looks: [green, shrouded]
    epithets: [bloated, lopsided, one-eared, dragging, mouldy, gaunt]
    fear: 6
    description: It was somebody once. It has kept the club.
    lore: A zombie is slow and cannot work a latch, but there is no mind in it to frighten or put to sleep.
    skill: 6
    stamina: 6
    weapon: club
    speed: 3
    traits: [mindless, dark_seeing]
  skeleton:
    name: Skeleton
    epithets: [tall, jawless, yellowed, cracked, lopsided, grinning, creaking, small]
    fear: 6
    description: Bare bones, held together by an order.
    skill: 6
    stamina: 5
    weapon: club
    traits: [mindless, dark_seeing]
  giant_spider:
    name: Giant spider
    epithets: [bloated, bristly, pale, lame, quick, old]
    fear: 6
    description: As broad as a cartwheel, and much faster.
    lore: Every bite of a giant spider carries poison, which no armour stops. It cannot be outrun.
    skill: 7
    stamina: 8
    weapon: bite
    speed: 6
    traits: [dark_seeing]
    on_hit:
      - {damage: 1d3, kind: poison, about: Poison}
  dwarf_cook:
    name: Dwarf cook
    epithets: [stout, floury, grizzled, young]
    duels: true
    description: An apron over leather armour, and an axe that does for the firewood.
    skill: 7
    stamina: 6
    weapon: hand_axe
    armour: leather_cuirass
    behaviour: peaceful
    tactics: {uses_room: true}
    traits: [dark_seeing]
  ogre:
    name: Ogre
    epithets: [scarred, fat, one-eared, old, young]
    fear: 7
    duels: true
    description: Twice your height, in furs that have never been cured.
    lore: One sweep of an ogre's club can catch two. Those who crowd it both pay.
    skill: 8
    stamina: 10
    weapon: large_club
    armour: furs
    tactics: {uses_room: true}
    attacks: 2
    traits: [dark_seeing, large]
  ghoul:
    name: Ghoul
    epithets: [gaunt, drooling, stooped, long-armed, grinning]
    fear: 7
    description: Grey skin, black claws, and a great many teeth.
    lore: A ghoul's claws can lock every muscle, and it has two sets. Keep some LUCK for it.
    skill: 8
    stamina: 7
    weapon: claws
    attacks: 2
    traits: [dark_seeing]
    on_wound:
      - if: {not: {any: [{condition: paralysed}, {condition: thawing}, {stamina_at_most: 0}]}}
        then:
          - power:
              - tell: A dead cold spreads from the wound.
              - test: luck
                pass: [{tell: "{who} forces the numb limb to move."}]
                fail: [{condition: paralysed, for: 1d6 rounds}]
