# Things to drink, and small charms. A potion that is thrown acts on whoever it hits.
x-phial: &phial
  origin: magic
  potion: true
  say: Drink from
  uses: 2
  value: 10
  # All three look alike, so that having met them in another game is no help.
  unidentified:
    name: Unlabelled phial
    description: Two swallows of something. The first will tell you what the second is.
    sprite: items/unlabelled_phial

items:
  giants_milk:
    <<: *phial
    name: Giant's milk
    description: >-
      Until a fight ends, your blows do 2 more, and hand to hand they throw the foe back 1 cell. It comes with
      the cream on top, and a hair like a bootlace.
    do: [{condition: overgrown}]
  troll_broth:
    <<: *phial
    name: Troll broth
    description: >-
      Until a fight ends, you regain 2 STAMINA each round. A wound from fire stops it. The level in the bottle
      is slowly going up.
    do: [{condition: growing_back}]
  nightcap:
    <<: *phial
    name: Nightcap
    description: >-
      Whoever drinks it, or is hit by it, regains 5 STAMINA and sleeps for 4 rounds. Hot milk, nutmeg, and
      something for horses.
    do: [{restore: {stamina: 5}}, {condition: asleep, for: 3 rounds}]
  nurses_cordial:
    name: Nurse's cordial
    description: It restores 6 STAMINA, and ends fear and weakness. It tastes so bad that it must be doing you good.
    origin: magic
    value: 8
    stack: true
    potion: true
    say: Drink
    do: [{restore: {stamina: 6}}, {cure: afraid}, {cure: weakened}]
  receipt_in_full:
    name: Receipt in full
    description: It lifts the curse from all that you carry, and restores 2 LUCK. The signature is still smoking.
    origin: magic
    value: 12
    stack: true
    say: Read
    do: [uncurse, {restore: {luck: 2}}]
  pawnbrokers_glass:
    name: Pawnbroker's glass
    description: Three times, it identifies all that you carry, curses included. Everything looks cheaper through it.
    origin: magic
    value: 6
    say: Look through
    uses: 3
    in_fight: false
    do: [identify]
  ninth_life:
    name: Ninth life
    description: >-
      Wear it. When you would fall, you stay up with 6 STAMINA, and it is gone. A small collar with a bell.
      The cat was saving it for best.
    origin: magic
    value: 15
    on_falling:
      - tell: A small bell rings, and somewhere a cat is furious.
      - {restore: {stamina: 6}, who: bearer}
      - {remove: self}

conditions:
  overgrown:
    name: Overgrown
    description: Until a fight ends, blows do 2 more, and hand to hand they throw the foe back 1 cell.
    sprite: items/giants_milk
    modifiers: {damage: 2}
    on_wound: [{push: 1, from: bearer, if: {melee: true}}]
    on_fight_end: [{cure: overgrown}]
  growing_back:
    name: Growing back
    description: Regains 2 STAMINA each round, until a fight ends or fire wounds them.
    sprite: mending
    ended_by: fire
    on_round: [{restore: {stamina: 2}}]
    on_fight_end: [{cure: growing_back}]
