weapons:
  bell_metal_sword:
    extends: sword
    name: Bell-metal sword
    description: Dwarven steel, with a little of every bell in the valley. It hums a true A. +1 on attack totals.
    bonus: 1
    origin: dwarven
    rarity: 22
    value: 20
    traits: [dwarven_steel, slashing]

items:
  strongroom_key: {name: Strongroom key, description: It is wrapped in felt., key: true, stays: true}
  chapel_key: {name: Crypt gate key, description: "New, and already worn bright.", key: true, stays: true}
  wolfsart_signet:
    name: Signet of Wolfsart
    description: A sleeping wolf, cut in bloodstone. Those who served him will know it.
    value: 4
    stays: true
  fire_wand:
    name: Wand of Fire
    description: Rowan, charred at one end. Drawn along a blade, it sets it briefly alight. It is good for twice.
    origin: magic
    rarity: 22
    value: 12
    uses: 2
    say: Kindle your blade with
    intent: risk
    do:
      - power: [{sound: flame}, {condition: keep_fire_armed, for: 4 rounds}]
  miser_ring:
    name: Miser's ring
    description: It grudges you everything. −1 LUCK while it is worn, and whoever carries it goes hungry.
    unidentified: {name: Heavy gold ring, description: "It lay by itself, as if the other money had moved away."}
    origin: accursed
    rarity: 18
    value: 8
    worn: {luck: -1}
    every: 10 minutes
    on_tick:
      - if: {not: {stamina_at_most: 4}}
        then: [{tell: "{who} feels pinched and hollow. The gold ring is a little heavier."}, {lose: {stamina: 1}}]

conditions:
  keep_fire_armed:
    name: Armed with fire
    kind: fire
    sprite: berserk
    description: Each wound dealt is 1 more.
    modifiers: {damage: 1}
    traits: [fiery]
