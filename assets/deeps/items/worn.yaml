# Things that act while they are worn.
x-ring: &ring
  name: Ring with the crest filed off
  description: Somebody threw it down a well. That may have been generosity.
  sprite: items/filed_ring

items:
  kettle_helm:
    name: Kettle helm
    description: >-
      At every second wound that you take it boils over, and foes beside you take 2 damage and are thrown back.
      It begins to sing a little before.
    origin: magic
    value: 30
    on_hurt:
      - if: {who: bearer, condition: simmering}
        else: [{condition: simmering, for: 10 minutes, who: bearer}]
        then:
          - {cure: simmering, who: bearer}
          - {sound: kettle}
          - {damage: 2, who: foes within 1, about: Steam}
          - {push: 1, from: bearer, who: foes within 1}
  galoshes:
    name: Uncle's galoshes
    description: >-
      Begin a round in water, oil, ice or web, and you fight at +2. Webs and lightning do nothing to you. He
      was laughed at, but he was dry.
    origin: magic
    value: 30
    traits: [web_walker]
    ignores: lightning
    on_fight_start: &footing
      - condition: well_shod
        for: 1 round
        if: {any: [{on_surface: shallow_water}, {on_surface: oil}, {on_surface: ice}, {on_surface: web}]}
    on_round: *footing
  cinder_slippers:
    name: Cinder slippers
    description: >-
      Fire does you half damage. Once a fight, dash 4 cells and leave them burning. Somebody left a ball in
      a very great hurry.
    origin: magic
    value: 35
    resists: fire
    abilities: [hotfoot]
  masons_mitts:
    name: Mason's mitts
    description: >-
      Your wounds do 3 more to a foe that is staggered, as one is who has been pushed into something. They
      know where a thing will crack.
    origin: magic
    value: 25
    on_wound: [{damage: 3, if: {condition: staggered}}]
  captains_sash:
    name: Captain's sash
    description: >-
      When you use a talent or a power, friends within 3 cells fight at +1 for this round and the next. It
      makes anything look like the plan.
    origin: magic
    value: 35
    on_ability: [{condition: heartened_by_example, for: 1 round, who: friends within 3}]
  ring_of_small_mercies:
    name: Ring of Small Mercies
    description: If you end a fight with 8 STAMINA or less, you regain 3. Inside it says, "It could have been worse."
    origin: magic
    value: 30
    unidentified: *ring
    on_fight_end: [{restore: {stamina: 3}, if: {stamina_at_most: 8}}]
  ring_of_importance:
    name: Ring of Importance
    description: >-
      You fight at +1, but each fight begins by dragging foes within 6 cells to you, and those in reach must
      fight you. Everyone wants a word.
    origin: accursed
    cursed: true
    value: 25
    unidentified: *ring
    worn: {attack: 1}
    traits: [holds_the_line]
    on_fight_start: [{pull: 5, to: bearer, who: foes within 6}]
  owl_hood:
    name: Owl hood
    description: >-
      You see in the dark. Begin a round unlit and you fight at +3, but begin it in the light and you fight at
      −1. You find that you have views about mice.
    origin: accursed
    cursed: true
    value: 25
    traits: [dark_seeing]
    on_fight_start: &hooded
      - if: {lit: false}
        then: [{condition: owl_eyed, for: 1 round}]
        else: [{condition: blinking, for: 1 round}]
    on_round: *hooded
  hares_other_foot:
    name: The hare's other foot
    description: >-
      Each fight begins by giving you 2 LUCK. It takes 1 from the nearest friend, or else 2 STAMINA from you.
      Luck has to come from somewhere.
    origin: accursed
    cursed: true
    value: 25
    on_fight_start:
      - restore: {luck: 2}
      - if: {who: friends within 8}
        then: [{lose: {luck: 1}, who: nearest friend within 8}]
        else: [{lose: {stamina: 2}, if: {stamina_at_least: 3}}]

abilities:
  hotfoot:
    name: Hotfoot
    description: Dash 4 cells, with no parting blow, and leave them burning. Fire cannot hurt you for 3 rounds.
    sprite: items/cinder_slippers
    shape: line
    size: 4
    moves: true
    uses: 1
    per: fight
    colour: "#ff8a28"
    sound: hotfoot
    do: [{condition: hot_footed, for: 3 rounds, who: self}, {surface: fire}]

conditions:
  simmering: {name: Simmering, description: The helm boils over at the next wound., sprite: items/kettle_helm}
  well_shod: {name: Well shod, description: +2 on attack totals., sprite: items/galoshes, modifiers: {attack: 2}}
  hot_footed: {name: Hot-footed, description: Fire does no damage., sprite: items/cinder_slippers, ignores: fire}
  heartened_by_example:
    {name: Heartened, description: +1 on attack totals., sprite: items/captains_sash, modifiers: {attack: 1}}
  owl_eyed: {name: Owl-eyed, description: +3 on attack totals., sprite: items/owl_hood, modifiers: {attack: 3}}
  blinking: {name: Blinking, description: −1 on attack totals., sprite: half_blind, modifiers: {attack: -1}}
