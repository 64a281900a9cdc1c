# A name must read well after "is".
conditions:
  asleep:
    name: Asleep
    description: Helpless, until wounded, shaken or woken by a loud noise.
    prevents: [move, act, cast, defend]
    ends_on: [wound, shaking, noise]
    traits: [prone]
    ignored_by: [mindless]
  weakened:
    name: Weakened
    description: −1 SKILL, and −1 on the damage die.
    modifiers: {skill: -1, damage_die: -1}
  afraid:
    name: Afraid
    description: Can think only of getting away.
    compels: flight
    ignored_by: [mindless, fearless]
  # A wound of a kind that a creature `fears` gives this.
  panicked:
    name: Panicked
    description: Hurt by what it dreads, and running from it.
    sprite: conditions/afraid
    compels: flight
  warded:
    name: Warded
    description: Missiles are turned aside.
    traits: [missile_proof]
  levitating:
    name: Levitating
    description: Light enough to drift over one gap, or up out of a pit.
  paralysed:
    name: Paralysed
    description: Wide awake, and helpless.
    prevents: [move, act, cast, defend]
    on_expire:
      - {condition: thawing, for: 1 round}
  thawing:
    name: Thawing
    description: Cannot be paralysed again just yet.
    secret: true
  berserk:
    name: Berserk
    description: Attacks whoever is nearest, friend or foe.
    compels: rage
  # Collisions and falls give these two.
  staggered:
    name: Staggered
    description: Reeling from a collision, and loses the next move.
    prevents: [move]
  floundering:
    name: Floundering
    description: Loses a round in climbing out, and can only defend.
    prevents: [move, act, cast]
    traits: [recovering]
  # The house rule `lasting-wounds` gives these two.
  impaired:
    name: Impaired
    description: A heavy wound. −1 SKILL until it knits; healing shortens the time.
    modifiers: {skill: -1}
  disabled:
    name: Disabled
    description: A crippling wound. −2 SKILL until woundwort or restoring magic mends it.
    modifiers: {skill: -2}
