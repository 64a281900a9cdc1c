# Each gives a hero a choice to make, and none gives SKILL. A made hero chooses one of those marked `talent`.
abilities:
  hold_the_line:
    name: Hold the Line
    description: For 3 rounds, foes that come in reach stop and must fight you, and their blows do 1 less.
    talent: true
    target: self
    swift: true
    fights_on: true
    uses: 1
    per: fight
    colour: "#d8a850"
    do: [{condition: holding_the_line, for: 2 rounds}]
  cleave:
    name: Cleave
    description: One attack total against every foe in an arc of three cells.
    talent: true
    shape: arc
    touches: foes
    attack: {with: melee}
    uses: 1
    per: fight
    colour: "#e0e4ec"
  dance:
    name: Dance
    description: Slip up to 5 cells through foes, with no parting blow, and strike the weakest where you stop.
    talent: true
    shape: burst
    range: 5
    touches: foes
    at_most: 1
    moves: true
    needs_path: true
    attack: {with: melee, modifier: 1}
    uses: 1
    per: fight
    colour: "#90e0a0"
  flare:
    name: Flare
    description: A blaze of light shows every intent for 3 rounds. Foes within 2 cells are dazzled for this round and the next.
    talent: true
    target: self
    shape: burst
    size: 2
    touches: foes
    uses: 1
    per: fight
    colour: "#fff4c0"
    do:
      - {condition: dazzled, for: 1 round}
      - {condition: flaring, for: 3 rounds, who: self}
      - {light: 8, for: 3 rounds, who: self}
  backstab:
    name: Backstab
    description: Dart up to 4 cells and strike for double damage, from an unlit cell or at a foe who is unaware, dazzled or beside a friend of yours.
    talent: true
    range: 4
    only: {any: [{who: self, lit: false}, {unaware: true}, {condition: dazzled}, {engaged: true}]}
    moves: true
    needs_path: true
    attack: {with: melee, modifier: 2, times: 2}
    uses: 1
    per: fight
    colour: "#8c78c8"
  pin:
    name: Pin
    description: A shot at +2, before foes move. A hit spoils a wind-up, and holds the foe where it stands for 2 rounds.
    talent: true
    range: 12
    attack: {with: missile, modifier: 2}
    swift: true
    uses: 1
    per: fight
    colour: "#c8b060"
    do: [spoil, {condition: pinned, for: 1 round}]
  siphon:
    name: Siphon
    description: Takes 2 STAMINA from a living foe within 4 cells, with no roll, and gives you 3.
    range: 4
    only: {not: {trait: mindless}}
    uses: 1
    per: fight
    colour: "#d03050"
    do: [{damage: 2}, {restore: {stamina: 3}, who: self}]
  lunge:
    name: Lunge
    description: Rush up to 3 cells at a foe, with no parting blow. A hit drives it back 1 cell and spoils a wind-up.
    talent: true
    range: 3
    moves: true
    needs_path: true
    attack: {with: melee}
    uses: 1
    per: fight
    colour: "#e09050"
    do: [spoil, {push: 1}]
  rescue:
    name: Rescue
    description: Change places with a friend within 3 cells, before foes move and with no parting blow, and fight on.
    talent: true
    target: friend
    range: 3
    needs_path: true
    swift: true
    fights_on: true
    uses: 1
    per: fight
    colour: "#78b8e8"
    do: [change_places]
  war_cry:
    name: War Cry
    description: Foes within 2 cells flee for a round. LUCK resists, the mindless and fearless ignore it, and it is heard far off.
    talent: true
    target: self
    shape: burst
    size: 2
    touches: foes
    resist: luck
    uses: 1
    per: fight
    colour: "#e05848"
    do: [{condition: afraid, for: 1 round}, {noise: 18, who: self}]
  second_wind:
    name: Second Wind
    description: At 6 STAMINA or less, regain 3 and fight on.
    talent: true
    target: self
    if: {stamina_at_most: 6}
    fights_on: true
    uses: 1
    per: fight
    colour: "#80d880"
    do: [{restore: {stamina: 3}}]

  # The priest's powers need no roll.
  mend:
    name: Mend
    description: A touch restores 4 STAMINA, even to the fallen, and ends fear and weakness.
    target: friend
    range: 1
    uses: 1
    per: floor
    again: {luck: 1}
    colour: "#f8e8a0"
    do: [{restore: {stamina: 4}}, {cure: afraid}, {cure: weakened}]
  sanctuary:
    name: Sanctuary
    description: For 3 rounds, blows on a friend within 6 cells do 2 less, and missiles are turned aside. You fight on.
    target: friend
    range: 6
    swift: true
    fights_on: true
    uses: 1
    per: floor
    again: {luck: 1}
    colour: "#f0d070"
    do: [{condition: sheltered, for: 2 rounds}]
  rebuke:
    name: Rebuke
    description: Foes within 2 cells take 2 holy damage, and are thrown back 2 cells.
    target: self
    shape: burst
    size: 2
    touches: foes
    uses: 1
    per: floor
    again: {luck: 1}
    colour: "#fff8e0"
    do: [{damage: 2, kind: holy}, {push: 2}]

conditions:
  holding_the_line:
    name: Holding the line
    description: Foes that come in reach stop, and must fight this hero. Their blows do 1 less.
    modifiers: {protection: 1}
    traits: [holds_the_line]
  dazzled:
    name: Dazzled
    description: −2 on attack totals.
    sprite: conditions/half_blind
    modifiers: {attack: -2}
  flaring:
    name: Ablaze with light
    description: The intent of every foe in sight shows.
    traits: [reads_intents]
  pinned:
    name: Pinned
    description: Cannot move from the spot.
    prevents: [move]
  sheltered:
    name: Sheltered
    description: Blows do 2 less, and missiles are turned aside.
    sprite: conditions/blessed
    modifiers: {protection: 2}
    traits: [missile_proof]

items:
  moonstone:
    name: Moonstone
    description: Worn at the throat, it steadies a spell. +2 Wizardry.
    worn: {wizardry: 2}
