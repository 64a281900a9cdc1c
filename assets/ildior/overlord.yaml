# The last room. Its map has a peaceful `vornthrave` named Overlord, a hidden `night_demon` named Demon,
# and a cue across the floor that opens `before_the_throne`.
weapons:
  night_talons: {name: Talons, damage: [3, 3, 4, 4, 5, 6], sprite: claws}

armour:
  night_hide: {name: Demon's hide, protection: [0, 1, 1, 1, 2, 2]}

conditions:
  honey_tongued:
    name: Sweet-voiced
    description: While it can be heard, no one quite wants to hurt it. +3 on its attack totals.
    modifiers: {attack: 3}
  night_mantled:
    name: Mantled in night
    description: Blades slide on the darkness that it wears. Each wound to it is 1 less.
    modifiers: {protection: 1}
  tithe_fed:
    name: Fed by cords
    description: It has the strength of everyone that it is tied to. Each wound that it deals is 1 more.
    modifiers: {damage: 1}

monsters:
  vornthrave:
    name: Vornthrave
    proper: true
    description: Young, black-bearded and delighted to see you. It is hard not to be delighted back.
    lore: He was a clerk, and nobody remembers him at all.
    skill: 9
    stamina: 12
    weapon: sword
    behaviour: peaceful
    speed: 0
    traits: [dark_seeing, immovable]
    scene: last_audience
    on_alert: [{scene: demon_unmasked}]
    on_death: [{scene: demon_unmasked}]
  night_demon:
    name: Night Demon
    description: Twelve feet of horn and wing, and it has kept his smile.
    lore: A Night Demon borrows all that makes it terrible. Take back each loan, and what is left can bleed.
    skill: 11
    stamina: 16
    luck: 12
    weapon: night_talons
    armour: night_hide
    attacks: 3
    behaviour: peaceful
    fear: 9
    traits: [dark_seeing, mindless, large, flying]
    conditions: [honey_tongued, night_mantled, tithe_fed]
    on_death:
      - {set: demon_destroyed}
      - {scene: the_man_within}

scenes:
  before_the_throne:
    do: [{if: not demon_unmasked, then: [{scene: last_audience}]}]

  last_audience:
    name: Vornthrave
    painting: pages/ildior_audience
    text: >-
      'There you are,' says Vornthrave, and comes down the steps with both hands out. 'All that way, on your
      own feet, for an old man who would not come himself. I should never use you so. I need someone at my
      right hand, and you would never be tired or frightened again.' It is the kindest voice that you have
      ever heard. Behind him, his shadow has not got up from the throne.
    leave: none
    choices:
      - say: Tell him what he is
        if: not demon_unmasked
        intent: progress
        do: [close, {scene: demon_unmasked}]
      - say: Kneel, and take his hand
        if: not demon_unmasked
        intent: leave
        deed: base
        do: [{set: sworn_to_vornthrave}, depart]

  demon_unmasked:
    do:
      - if: not demon_unmasked
        then:
          - {set: demon_unmasked}
          - tell: >-
              'What a pity,' he says, and drops like a coat from a peg. What was wearing him stands up, and
              goes on standing up.
          - {remove: Overlord}
          - {reveal: Demon}
          - {scene: demon_speaks}
          - {if: {who: night_demon, condition: honey_tongued}, scene: spells_forgotten}
          - {scene: demon_darkens}
          - {scene: demon_feeds}
          - tell: It spreads its wings from wall to wall. There is nothing left to try but the sword.
          - {stance: hostile, who: night_demon}

  demon_speaks:
    name: It speaks
    painting: pages/ildior_demon_speaks
    text: >-
      It begins to talk, softly, about how far you have come and how much you deserve to rest. Your sword
      point is sinking towards the floor, and you are glad. You have time to reach for one thing.
    leave: none
    choices:
      - &mirror
        say: Hold up the silvered mirror
        if: {party_has: truth_mirror}
        intent: risk
        do: [{tell: "The demon glances into it, and puts a horn straight."}, close]
      - &shears
        say: Snip with the midwife's shears
        if: {party_has: birth_shears}
        intent: risk
        do: [{tell: The little blades close on nothing that they were made for.}, close]
      - &water
        say: Throw the blessed water
        if: {party_has: blessed_water}
        intent: risk
        do: [{take: blessed_water}, {tell: "The demon is now slightly damp. The tadpole makes off across the floor."}, close]
      - say: Swing the tongueless bell
        if: {party_has: mute_bell}
        intent: risk
        do: [close, {scene: voice_stilled}]
      - &name
        say: Read out its true name
        if: {party_has: demons_name}
        intent: risk
        do:
          - {take: demons_name}
          - tell: "'I did enjoy writing that,' it says. The syllables turn in your mouth like fish hooks."
          - {damage: 2, about: The false name}
          - close
      - &honey
        say: Throw the jar of Noon Honey
        if: {party_has: noon_honey}
        intent: risk
        do: [{take: noon_honey}, {tell: "It leans aside. The jar bursts on the throne, and a whole summer runs away down the steps."}, close]
      - &steel
        say: Set your teeth, and trust to steel
        intent: risk
        do: [close]

  demon_darkens:
    name: It darkens
    painting: pages/ildior_demon_darkens
    text: >-
      It reaches into the corners of the hall and draws the darkness round itself, fold upon fold, until it is
      as thick as plate. Your lantern makes no mark on it. You have time to reach for one thing.
    leave: none
    choices:
      - *mirror
      - *shears
      - *water
      - &bell
        say: Swing the tongueless bell
        if: {party_has: mute_bell}
        intent: risk
        do: [{tell: "There is a moment of perfect quiet, in which it carries on."}, close]
      - *name
      - say: Throw the jar of Noon Honey
        if: {party_has: noon_honey}
        intent: risk
        do: [close, {scene: mantle_burnt}]
      - *steel

  demon_feeds:
    name: It feeds
    painting: pages/ildior_demon_feeds
    text: >-
      It lifts its arms, and you see that grey cords run from them into the floor, hundreds of them. They draw
      tight and begin to pulse, and with every pulse it swells. You have time to reach for one thing.
    leave: none
    choices:
      - *mirror
      - say: Snip with the midwife's shears
        if: {party_has: birth_shears}
        intent: risk
        do: [close, {scene: cords_cut}]
      - *water
      - *bell
      - *name
      - *honey
      - *steel

  spells_forgotten:
    do:
      - who: party
        if: {skilled: wizardry}
        then:
          - tell: "{who} listens, and spell after spell slips quietly out of mind."
          - lose: {magic_points: 2d6+6}

  voice_stilled:
    do:
      - tell: >-
          The bell swings, and silence rolls out of it like a peal. The great mouth goes on working, with
          nothing in it but teeth. You wonder what you ever saw in him.
      - {cure: honey_tongued, who: night_demon}
  mantle_burnt:
    name: Noon
    painting: pages/ildior_mantle_burnt
    text: >-
      The jar breaks on its breast, and it is noon. The darkness goes up like dry grass. What was under it
      is grey, thin and blistered, and has not been seen by daylight before.
    do:
      - {take: noon_honey}
      - who: night_demon
        change:
          sprite: monsters/night_demon_burnt
          description: Twelve feet of horn and rag, grey and blistered. The smile is all that it has kept.
      - {cure: night_mantled, who: night_demon}
      - {light: 9, for: 1 hour, who: night_demon}
  cords_cut:
    do:
      - tell: >-
          You duck under its arm and close the shears, and the cords part as if they had been waiting to. From
          all through the crypts comes the sound of an army falling down.
      - {cure: tithe_fed, who: night_demon}

  the_man_within:
    name: What is left
    painting: pages/ildior_man_within
    text: >-
      The demon comes apart like soot in rain. At the foot of the steps lies a thin young man with a black
      beard, and he is breathing. 'I only asked to be liked,' he whispers. It is a very ordinary voice.
    leave: none
    choices:
      - say: Carry him up, to answer to the valley
        intent: progress
        deed: noble
        do: [{tell: He weighs almost nothing.}, depart]
      - say: Make sure of him
        intent: hostile
        deed: base
        do: [{tell: "It is quickly done, and no one will ever ask."}, depart]
