conditions:
  deathless:
    name: Deathless
    description: Plain steel hardly marks it. Each wound to it is 1 less, unless the blade is silver.
    modifiers: {protection: 1}
    foiled_by: [silver]
  dragged_under:
    name: Dragged under
    description: Held down by cold hands. −2 on attack totals, until one of them is wounded.
    modifiers: {attack: -2}
  crypts_wolfsarts_guard:
    name: Wolfsart's guard
    sprite: warded
    description: Elbow in, point up. +1 on attack totals.
    modifiers: {attack: 1}
  crypts_wolfsarts_feint:
    name: Wolfsart's feint
    sprite: blessed
    description: Look at the knee, and go for the neck. +1 on attack totals.
    modifiers: {attack: 1}

monsters:
  barrow_wight:
    name: Barrow Wight
    epithets: [tall, crooked, limping, ancient, lopsided, mouldy, creaking, small]
    description: The third Overlord, who was careful with money and sees no reason to stop.
    lore: Only silver bites a wight properly. Its touch can wither a sword arm, but it will not leave its tomb.
    skill: 8
    stamina: 8
    weapon: claws
    armour: chain_cuirass
    behaviour: guard
    escape: true
    fear: 7
    traits: [dark_seeing, mindless]
    conditions: [deathless]
    loot: [20 gp]
    on_wound:
      - if: not crypts_withered
        power:
          - about: The wight's touch
            roll:
              1-2:
                - {set: crypts_withered}
                - tell: The cold goes up to the shoulder, and some of it stays.
                - lose: {skill: 1}
              3-6: []

  bone_heap:
    name: Bone Heap
    epithets: [great, low, rattling, yellowed]
    description: Parts of about nine people, who have agreed on very little but you.
    lore: Break a bone heap and you have two smaller ones. Those stay broken.
    skill: 7
    stamina: 6
    weapon: club
    speed: 2
    escape: true
    fear: 5
    traits: [dark_seeing, mindless, large]
    disguise: {name: Breathing heap, sprite: bone_heap, description: "It rises and falls, with a sound like dominoes."}
    on_near:
      - if: {who: self, peaceful: true}
        then:
          - tell: The heap gets its legs under it, all eleven of them.
          - {stance: hostile, who: self}
    on_death:
      - tell: It falls in half. Each half has a short think, and gets up.
      - {spawn: crypts_oddments, count: 2, who: self}
  crypts_oddments:
    name: Oddments
    epithets: [tall, crooked, limping, ancient, lopsided, mouldy, creaking, small]
    sprite: skeleton
    description: Nearly a skeleton, with two left feet.
    lore: There is not enough of it to come apart again.
    skill: 5
    stamina: 2
    weapon: dagger
    escape: true
    fear: 4
    traits: [dark_seeing, mindless]

  drowned_one:
    name: Drowned One
    epithets: [bloated, weedy, eyeless, dripping, pale, small]
    description: White, swollen and lonely. It only wants you to stay.
    lore: Once it has hold, it pulls you under. Any wound makes it let go, and it will not follow far from the water.
    skill: 7
    stamina: 6
    weapon: claws
    behaviour: guard
    one_at_a_time: true
    escape: true
    fear: 6
    traits: [dark_seeing, mindless, swimming]
    on_wound: [{condition: dragged_under, for: 1 minute}]
    on_hurt: &let_go [{cure: dragged_under, who: party}]
    on_death: *let_go

  embalmer:
    name: Embalmer
    description: Small, clean and short-sighted. He is measuring you, from habit.
    lore: He knows one spell, for keeping a subject limp, and cannot cast it at arm's length. He is not brave.
    skill: 6
    stamina: 10
    weapon: dagger
    magic: 7
    magic_points: 3
    spells: [weakness]
    behaviour: peaceful
    escape: true
    scene: crypts_embalmer
    loot: [3 gp]
    on_hurt:
      - if: [{who: self, stamina_at_most: 6}, not crypts_embalmer_yielded]
        then: [{set: crypts_embalmer_yielded}, {scene: crypts_embalmer_yields}]
    on_death: [{scene: crypts_key_handed_over}]

  host_soldier:
    name: Soldier of the Host
    looks: [helmeted, hooded]
    epithets: [tall, crooked, limping, ancient, lopsided, mouldy, creaking, small]
    description: A ploughman, by the hands. Someone has sewn him into a uniform.
    lore: They are raised to strike at any light that is not in livery. They cannot see in the dark.
    skill: 7
    stamina: 4
    weapon: spear
    armour: leather_cuirass
    speed: 3
    one_at_a_time: true
    escape: true
    fooled_by: [liveried]
    fear: 6
    traits: [mindless]
    on_alert:
      - tell: The front rank turns its head with one creak, and comes at you in single file, as it was drilled.

  grave_worm:
    name: Grave Worm
    epithets: [fat, pale, long, ringed, blind]
    description: As long as a boat, as white as lard, and much too tight in its skin.
    lore: It is slow, soft and full of gas. Do not be standing over it when it dies.
    skill: 6
    stamina: 8
    weapon: bite
    speed: 2
    escape: true
    fear: 5
    traits: [dark_seeing, mindless, large]
    on_death: [{scene: crypts_worm_bursts}]

  villager:
    name: Villager
    looks: [straw-hatted, kerchiefed, white-bearded]
    epithets: [thin, stout, weary, tall]
    description: Barefoot, and in the nightclothes that they were taken in.
    lore: Valley people. They walked here in their sleep, and woke too soon.
    skill: 3
    stamina: 4
    weapon: unarmed
    behaviour: peaceful
  midwife:
    name: Goody Marl
    proper: true
    description: Five feet tall, and not in the least impressed.
    lore: She has delivered everyone in the valley under fifty, and remembers how each of them behaved.
    skill: 4
    stamina: 6
    weapon: unarmed
    behaviour: peaceful
    scene: crypts_midwife
  wolfsart:
    name: Wolfsart
    proper: true
    description: A big man's bones, with very little left on them. The eyes are still in command.
    lore: He held Ildior for fifty years, and was not loved, and nobody went missing.
    skill: 2
    stamina: 2
    weapon: unarmed
    behaviour: peaceful
    speed: 0
    scene: crypts_wolfsart
