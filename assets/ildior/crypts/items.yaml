items:
  pens_key:
    name: Key to the pens
    description: Iron, and smelling of cloves. It fits the spoil gate too.
    key: true
    stays: true
  tide_pearl:
    name: Tide pearl
    description: It swells and shrinks with a sea that is far away. Twice, even in a fight, it will restore 4 STAMINA.
    origin: magic
    rarity: 22
    value: 12
    say: Squeeze
    intent: recover
    uses: 2
    do:
      - power: [{tell: A cold clean wave goes through you.}, {restore: {stamina: 4}}]
  night_crown:
    name: Crown of Night
    description: A grey thread runs from it to whoever has it. It costs 1 STAMINA every few minutes, and 2 LUCK while worn.
    unidentified: {name: Gold circlet, sprite: night_crown, description: "It would fit you exactly. There is a loose thread on it."}
    origin: accursed
    rarity: 26
    value: 40
    stays: true
    worn: {luck: -2}
    every: 4 minutes
    on_tick:
      - if: {not: {stamina_at_most: 2}}
        then:
          - tell: Something in the circlet takes a sip of {who}.
          - lose: {stamina: 1}
  green_potion:
    name: Embalmer's pick-me-up
    description: Mostly brandy. It restores 4 STAMINA.
    unidentified: {name: Green bottle, sprite: green_potion, description: The cork is worn with use.}
    rarity: 14
    fragile: true
    potion: true
    say: Drink
    do: [{tell: It is mostly brandy.}, {restore: {stamina: 4}}]
  black_potion:
    name: Embalming fluid
    description: It keeps the dead supple, and does the opposite for the living.
    unidentified: {name: Black bottle, sprite: black_potion, description: "It was standing in a ring of dead flies, beside a dead rat."}
    rarity: 14
    fragile: true
    potion: true
    say: Drink
    intent: risk
    do: [{tell: "You will keep for years, but you do not feel well."}, {damage: 3, kind: poison, about: Embalming fluid}]
