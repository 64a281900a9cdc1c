# Things that are used up in a fight. A description says what the thing does, and then what it is.
x-spent: &spent {origin: magic, stack: true}

items:
  bottled_winter:
    <<: *spent
    name: Bottled winter
    description: Throw it. All round a cell take 2 cold damage and are chilled, and the floor is ice. A good year for it.
    value: 8
    abilities: [bottled_winter]
  wet_tuesday:
    <<: *spent
    name: A wet Tuesday
    description: >-
      Throw it. Water covers 2 cells round, and foes in it are at −2 for 3 rounds. Somebody wished that it
      were over, and it had to go somewhere.
    value: 8
    abilities: [wet_tuesday]
  potted_thunder:
    <<: *spent
    name: Potted thunder
    description: >-
      Throw it. All round a cell take 2 lightning damage, lose their wind-ups and are flung 2 cells. The lid
      is tied down with a good deal of string.
    value: 10
    abilities: [potted_thunder]
  family_quarrel:
    <<: *spent
    name: A family quarrel
    description: >-
      Throw it. For 3 rounds a foe, though no boss, attacks whoever is nearest. It has been bottled up for years.
    value: 12
    abilities: [family_quarrel]
  pinch_of_night:
    <<: *spent
    name: Pinch of night
    description: >-
      Throw it. Foes round a cell are blind for 2 rounds, whatever their eyes. It was swept from under a child's bed.
    value: 8
    abilities: [pinch_of_night]
  pocket_hole:
    <<: *spent
    name: Pocket hole
    description: >-
      Opens a pit, for a moment, under a foe within 3 cells that walks and is no boss. The large catch the
      edge. Do not keep it with your change.
    value: 15
    abilities: [pocket_hole]
  hedge_seed:
    <<: *spent
    name: Hasty hedge seed
    description: >-
      Sows a wall of thorns, which ends a move, does 2 damage a round, and burns. The packet says to stand well back.
    value: 8
    abilities: [hedge_seed]
  dragon_pepper:
    <<: *spent
    name: Dragon pepper
    description: Bite it, for 1 STAMINA, and breathe a cone of 4 cells for 1d6+2 fire damage. The small ones are the worst.
    value: 10
    abilities: [dragon_pepper]
  jar_of_noon:
    <<: *spent
    name: Jar of noon
    description: >-
      Open it, and fight on. It lights 7 cells for ten minutes, and dazzles foes within 3 for 2 rounds. There
      is a bee in it.
    value: 8
    abilities: [jar_of_noon]
  tin_soldier:
    <<: *spent
    name: Tin soldier
    description: >-
      Wind him up, and he stands beside you for one fight. Foes in his reach must fight him. He has been
      waiting for this since the nursery.
    value: 12
    abilities: [tin_soldier]
  spare_minute:
    <<: *spent
    name: A spare minute
    description: >-
      Foes within 3 cells lose their wind-ups, and can only defend for this round and the next. Everyone
      has been asking for one.
    value: 15
    abilities: [spare_minute]
  smelling_salts:
    <<: *spent
    name: Dowager's salts
    description: >-
      A friend within 3 cells, even a fallen one, regains 4 STAMINA and their talents, and wakes. You fight
      on. They have been known to work at funerals.
    value: 10
    abilities: [smelling_salts]

abilities:
  bottled_winter:
    name: Bottled winter
    description: All round a cell take 2 cold damage and are chilled. The floor is ice, on which the pushed slide.
    sprite: &winter items/bottled_winter
    missile: *winter
    shape: burst
    range: 5
    colour: "#b4e6f5"
    sound: winter_breaks
    do: [{damage: 2, kind: cold}, {condition: chilled, for: 2 rounds}, {surface: ice, for: 5 minutes}]
  wet_tuesday:
    name: A wet Tuesday
    description: Water covers 2 cells round, and puts out fire. Foes in it are at −2 for 3 rounds.
    sprite: &tuesday items/wet_tuesday
    missile: *tuesday
    shape: burst
    size: 2
    range: 5
    touches: foes
    colour: "#4a8cc8"
    sound: drizzle
    do: [{condition: rained_on, for: 2 rounds}, {surface: shallow_water, for: 5 minutes}]
  potted_thunder:
    name: Potted thunder
    description: All round a cell take 2 lightning damage, lose their wind-ups and are flung 2 cells. It is heard far off.
    sprite: &thunder items/potted_thunder
    missile: *thunder
    shape: burst
    range: 5
    colour: "#f8f070"
    sound: thunder_breaks
    do: [spoil, {damage: 2, kind: lightning}, {push: 2}, {noise: 16, who: self}]
  family_quarrel:
    name: A family quarrel
    description: For 3 rounds a foe attacks whoever is nearest, of either side. A boss is above it.
    sprite: &quarrel items/family_quarrel
    missile: *quarrel
    range: 6
    only: {not: {trait: boss}}
    swift: true
    colour: "#d4483a"
    sound: bickering
    do: [{condition: berserk, for: 2 rounds}]
  pinch_of_night:
    name: Pinch of night
    description: Foes round a cell are blind for this round and the next.
    sprite: &night items/pinch_of_night
    missile: *night
    shape: burst
    range: 5
    touches: foes
    swift: true
    colour: "#3c44a0"
    sound: snuff
    do: [{condition: benighted, for: 1 round}]
  pocket_hole:
    name: Pocket hole
    description: Before foes move, a pit opens for a moment under one that walks and is no boss. A large one catches the edge.
    sprite: &hole items/pocket_hole
    missile: *hole
    swift: true
    range: 3
    only: {not: {any: [{trait: boss}, {trait: flying}, {trait: swimming}, {trait: immovable}]}}
    colour: "#454353"
    sound: hole_opens
    do: [{ground: pit, for: 1 round}]
  hedge_seed:
    name: Hasty hedge
    description: Thorns spring up across your aim for a minute, before foes move. They end a move, do 2 damage a round, and burn.
    sprite: &seed items/hedge_seed
    missile: *seed
    shape: wall
    range: 5
    swift: true
    colour: "#4c743e"
    sound: sprouting
    do: [{surface: quickthorn}]
  dragon_pepper:
    name: Dragon pepper
    description: A cone of 4 cells takes 1d6+2 fire damage, friend and foe.
    sprite: items/dragon_pepper
    shape: cone
    size: 4
    cost: {stamina: 1}
    colour: "#ff8a28"
    sound: flame
    do: [{damage: 1d6+2, kind: fire}]
  jar_of_noon:
    name: Jar of noon
    description: Lights 7 cells for ten minutes. Foes within 3 are dazzled for this round and the next. You fight on.
    sprite: items/jar_of_noon
    target: self
    shape: burst
    size: 3
    touches: foes
    fights_on: true
    colour: "#fff4c0"
    sound: daylight
    do: [{condition: dazzled, for: 1 round}, {light: 7, for: 10 minutes, who: self}]
  tin_soldier:
    name: Tin soldier
    description: He stands beside you until the fight ends, and foes in his reach must fight him.
    sprite: items/tin_soldier
    target: self
    if: {in_fight: true}
    swift: true
    colour: "#d4483a"
    sound: reveille
    do: [{spawn: tin_guardsman, ally: true}]
  spare_minute:
    name: A spare minute
    description: Foes within 3 cells lose their wind-ups, and can only defend for this round and the next.
    sprite: items/spare_minute
    target: self
    shape: burst
    size: 3
    touches: foes
    swift: true
    colour: "#e8d0ff"
    sound: clock_stops
    do: [spoil, {condition: kept_waiting, for: 1 round}]
  smelling_salts:
    name: Dowager's salts
    description: A friend within 3 cells, even a fallen one, regains 4 STAMINA and their talents, and wakes. You fight on.
    sprite: items/smelling_salts
    target: friend
    range: 3
    fights_on: true
    colour: "#e8d0ff"
    sound: uncork
    do: [{restore: {stamina: 4}}, {cure: asleep}, renew]

conditions:
  rained_on: {name: Rained on, description: −2 on attack totals., sprite: soaked, modifiers: {attack: -2}}
  benighted: {name: Benighted, description: Cannot see at all., sprite: half_blind, prevents: [see]}
  kept_waiting:
    name: Kept waiting
    description: Can only defend.
    sprite: slowed
    prevents: [move, act, cast]
    traits: [recovering]
  running_down:
    name: Running down
    description: Stops for good when the fight ends.
    sprite: slowed
    on_fight_end: [{remove: bearer}]

surfaces:
  quickthorn:
    name: Thorns
    description: 2 damage a round, and in a fight a move ends in them. They burn.
    colour: "#4c743e"
    look: strands
    stops: true
    lasts: 6 rounds
    ignored_by: [flying]
    on_enter: [{damage: 2}]
    on_round: [{damage: 2}]
    becomes: {fire: fire}

monsters:
  tin_guardsman:
    name: Tin soldier
    description: He is life size now, and no less cheerful.
    skill: 7
    stamina: 8
    weapon: spear
    traits: [dark_seeing, mindless, holds_the_line]
    conditions: [running_down]
