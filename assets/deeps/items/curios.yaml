# Lasting things that work from the pack, and one light.
items:
  bad_penny:
    name: Bad penny
    description: >-
      Once a fight, flick it at a foe within 6 cells, for 1 damage that spoils a wind-up, and fight on. It is
      back in your pocket by the next.
    origin: magic
    value: 25
    abilities: [bad_penny]
  apron_strings:
    name: Apron strings
    description: >-
      Once a fight, haul a friend up to 5 cells to your side, free of webs and pins, and fight on. They have
      been cut several times, to no effect.
    origin: magic
    value: 25
    abilities: [apron_strings]
  lonely_lodestone:
    name: Lonely lodestone
    description: >-
      Once a fight, drag all foes within 2 cells of a spot into a staggered huddle on it. It does so like to
      see people get together.
    origin: magic
    value: 35
    abilities: [lonely_lodestone]
  scapegoat:
    name: Straw scapegoat
    description: >-
      Wear it. Once a fight, name a foe, who fights at −1 and takes 2 damage whenever you are wounded. It has the look of
      one who expected this.
    origin: magic
    value: 35
    abilities: [lay_the_blame]
    on_hurt: [{damage: 2, who: foes within 12, if: {condition: to_blame}}]
  doctors_leech:
    name: Doctor's leech
    description: Twice on each floor, trade 3 STAMINA for 4 magic points. It has a little brass plate, and letters after its name.
    origin: magic
    value: 30
    abilities: [doctors_leech]
  sextons_whistle:
    name: Sexton's whistle
    description: >-
      Once on each floor, a body within 5 cells gets up and fights for you until the fight ends. He was a
      small man, and did not see why he should carry them.
    origin: magic
    value: 35
    abilities: [sextons_whistle]
  widows_cruse:
    name: Widow's cruse
    description: Once on each floor it gives 100 measures of oil. Once a fight it slicks a cone of 3 cells. It is always nearly empty.
    origin: magic
    value: 30
    abilities: [fill_from_the_cruse, tip_the_cruse]
  burglars_glim:
    name: Burglar's glim
    description: >-
      It lights 3 cells with no oil, and no monster or sleeper can see its light. The flame keeps looking over
      its shoulder.
    origin: magic
    value: 35
    light: 3
    covert: true
    colour: "#d8b878"

abilities:
  bad_penny:
    name: Bad penny
    description: 1 damage to a foe within 6 cells, which spoils its wind-up. You fight on.
    sprite: &penny items/bad_penny
    missile: *penny
    range: 6
    fights_on: true
    uses: 1
    per: fight
    colour: "#e68030"
    sound: penny_flick
    do: [spoil, {damage: 1}]
  apron_strings:
    name: Apron strings
    description: Hauls a friend up to 5 cells towards you, before foes move, and frees them from webs and pins. You fight on.
    sprite: items/apron_strings
    target: friend
    range: 6
    only: {not: {within: 0}}
    needs_path: true
    swift: true
    fights_on: true
    uses: 1
    per: fight
    colour: "#eee6d0"
    sound: twang
    do: [{cure: entangled}, {cure: pinned}, {pull: 5}]
  lonely_lodestone:
    name: Lonely lodestone
    description: Foes within 2 cells of a spot are dragged towards it before they move, and are staggered for this round and the next.
    sprite: items/lonely_lodestone
    shape: burst
    size: 2
    range: 6
    touches: foes
    swift: true
    uses: 1
    per: fight
    colour: "#8896ae"
    sound: lodestone
    do: [{pull: 2, to: aim}, {condition: staggered, for: 1 round}]
  lay_the_blame:
    name: Lay the blame
    description: For a minute, a foe within 8 cells fights at −1, and takes 2 damage whenever you are wounded. You fight on.
    sprite: items/scapegoat
    swift: true
    fights_on: true
    uses: 1
    per: fight
    colour: "#fcd660"
    sound: bleat
    do: [{condition: to_blame, for: 6 rounds}]
  doctors_leech:
    name: Doctor's leech
    description: You regain 4 magic points.
    sprite: items/doctors_leech
    target: self
    cost: {stamina: 3}
    uses: 2
    per: floor
    colour: "#98262e"
    sound: glug
    do: [{restore: {magic_points: 4}}]
  sextons_whistle:
    name: Sexton's whistle
    description: A body within 5 cells gets up, and fights for you until the fight ends.
    sprite: items/sextons_whistle
    target: corpse
    range: 5
    if: {in_fight: true}
    uses: 1
    per: floor
    colour: "#eee6d0"
    sound: bone_whistle
    do: [{remove: actor}, {spawn: late_volunteer, ally: true}]
  fill_from_the_cruse:
    name: Fill the lantern
    description: Adds 100 measures to the party's oil.
    sprite: items/widows_cruse
    target: self
    uses: 1
    per: floor
    colour: "#fcd660"
    sound: glug
    do: [{refuel: 100}]
  tip_the_cruse:
    name: Tip the cruse
    description: Oil covers a cone of 3 cells, and all who stand there slip for this round. You fight on.
    sprite: spells/slop_oil
    shape: cone
    fights_on: true
    uses: 1
    per: fight
    colour: "#6b5a3a"
    sound: spill
    do: [{condition: slipping, for: 0 rounds}, {surface: oil}]

conditions:
  to_blame:
    name: To blame
    description: −1 on attack totals, and takes 2 damage whenever the scapegoat's wearer is wounded.
    modifiers: {attack: -1}
    sprite: items/scapegoat

monsters:
  late_volunteer:
    name: Late volunteer
    description: It was only having a lie down.
    sprite: monsters/skeleton
    skill: 7
    stamina: 6
    weapon: claws
    traits: [dark_seeing, mindless]
    conditions: [running_down]
