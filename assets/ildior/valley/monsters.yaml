monsters:
  wizards_crow:
    name: Yaztromo's crow
    proper: true
    description: It has the wizard's manner, and none of his patience.
    lore: A wizard's bird repeats what it was told, and adds what it thinks.
    skill: 6
    stamina: 2
    traits: [flying]
    weapon: valley_beak
    fear: 4
    behaviour: peaceful
    escape: true
    scene: valley_crow
  gibbet_crow:
    name: Gibbet crow
    looks: [black, grey]
    epithets: [lean, big, scarred, old, young, ragged, limping, quick]
    description: Fat, glossy and in no hurry.
    lore: Crows come all together, and go for the eyes. They will not follow you far from their dinner.
    skill: 4
    stamina: 2
    weapon: valley_beak
    fear: 4
    behaviour: peaceful
    escape: true
    traits: [dark_seeing, flying]
    on_wound: [{condition: half_blind, for: 2 rounds}]
  pedlar:
    name: Pedlar
    description: He has a great many pockets, and an honest face that he keeps for best.
    lore: A pedlar's bread is what it seems. Ask yourself why the rest has not sold.
    skill: 6
    stamina: 6
    weapon: club
    behaviour: peaceful
    escape: true
    scene: valley_pedlar
    loot: [meal]
  stray_child:
    name: Child
    description: About six, in a nightshirt, with a ladle held ready.
    lore: Children notice everything, and are seldom asked.
    skill: 1
    stamina: 2
    weapon: unarmed
    behaviour: peaceful
    scene: valley_child
    on_alert: [{tell: She is over a wall and gone.}, {who: self, stance: fleeing}]
  beekeeper:
    name: Beekeeper
    description: Her eyebrows have not grown back yet.
    lore: Beekeepers tell their bees everything, and other people very little.
    skill: 4
    stamina: 4
    weapon: staff
    behaviour: peaceful
    escape: true
    scene: valley_beekeeper
    on_death: [{tell: Somebody will have to tell the bees.}, {lose: {luck: 2}}]
  bee_swarm:
    name: Swarm
    epithets: [loud, thick, angry, straggling]
    description: The survivors of twelve hives, all of one mind.
    lore: A blade kills a swarm a few bees at a time. Smoke brings it down where it can be hit.
    skill: 6
    stamina: 5
    weapon: valley_stings
    fear: 5
    behaviour: guard
    escape: true
    traits: [dark_seeing, mindless, missile_proof, flying]
    conditions: [swarming]
    on_death: [{set: valley_oak_empty}]
  night_wolf:
    name: Night wolf
    looks: [grey, brindled]
    epithets: [lean, big, scarred, old, young, ragged, limping, quick]
    description: Black to the roots of its teeth.
    lore: Night wolves take turns, in order of rank. The last is the hungriest.
    skill: 7
    stamina: 5
    weapon: bite
    fear: 5
    one_at_a_time: true
    traits: [dark_seeing]
  bridge_troll:
    name: Troll
    description: Old cuts have closed all over him, like bark over wire. He keeps well back from his own fire.
    lore: A troll's wounds knit as you watch, but not while anything smoulders near him.
    skill: 8
    stamina: 10
    weapon: large_club
    armour: furs
    attacks: 2
    fear: 6
    behaviour: peaceful
    escape: true
    traits: [dark_seeing, large]
    conditions: [knitting]
    scene: valley_troll
    loot: [5 gp]
    on_round:
      - if: [{who: self, wounded: true}, {not: {who: party, trait: fiery}}]
        then: [{who: self, restore: {stamina: 1}}]
    on_death: [{set: valley_toll_settled}, {remove: Toll bar}]

  orc_shaman:
    name: Orc shaman
    description: Old, sour and hung with small bones. There are crumbs of wax in her ears.
    lore: A shaman does an orc tribe's thinking. Her rattle shakes the luck out of you.
    skill: 6
    stamina: 6
    weapon: staff
    fear: 5
    behaviour: peaceful
    escape: true
    traits: [dark_seeing]
    scene: valley_shaman
    on_wound: [{power: [{lose: {luck: 1}}]}]
    on_death: [{set: valley_postern_open}, {tell: The key of the postern falls out of her rattle.}]
  orc_champion:
    name: Orc champion
    description: He has brought an axe to a peace conference, and is sorry not to have needed it.
    lore: An orc champion fights alone, and knows when he is beaten. His tribe honours the result.
    skill: 8
    stamina: 10
    weapon: battle_axe
    armour: chain_cuirass
    fear: 5
    duels: true
    behaviour: peaceful
    escape: true
    traits: [dark_seeing]
    on_hurt:
      - if: [valley_duel, {who: self, stamina_at_most: 4}, {who: orc_shaman, peaceful: true}]
        then: [{who: self, stance: surrendered}, {scene: valley_duel_won}]
    on_death: [{if: valley_duel, then: [{scene: valley_duel_won}]}]
  orc_envoy:
    name: Orc envoy
    looks: [topknotted, horned]
    epithets: [tall, stout, scarred, young, grizzled, sullen, wiry, hoarse]
    description: He has washed, for the Overlord's sake.
    lore: An envoy is an orc who can be trusted not to eat the other side's horses.
    skill: 6
    stamina: 5
    weapon: spear
    armour: scraps
    fear: 4
    behaviour: peaceful
    escape: true
    traits: [dark_seeing]
    scene: valley_envoy
  press_sergeant:
    name: Press sergeant
    description: He looks at your teeth, and then at your purse.
    lore: A press sergeant is paid by the head, and asks no questions of one that comes by itself.
    skill: 8
    stamina: 8
    weapon: sword
    armour: leather_hauberk
    duels: true
    behaviour: peaceful
    escape: true
    scene: valley_sergeant
    loot: [4 gp, meal]
    on_death: [{set: valley_gate_open}, {tell: "In his book is a pass for the great gate, with the name left blank."}]
  press_ganger:
    name: Press ganger
    looks: [red-capped, bearded]
    epithets: [tall, stout, scarred, young, grizzled, sullen, wiry, hoarse]
    description: A cudgel, a coil of rope, and a good deal of the landlord's ale.
    lore: Gangers are used to men who are running away.
    skill: 6
    stamina: 5
    weapon: club
    armour: leather_cuirass
    behaviour: peaceful
    escape: true
    scene: valley_ganger
  valley_gate_guard:
    name: Gate guard
    looks: [open-faced, visored]
    epithets: [tall, stout, scarred, young, grizzled, sullen, wiry, hoarse]
    sprite: ildior_guard
    description: Picked for size, and plated like a stove.
    lore: The gate guards fight as one, and have never been passed. They do not chase.
    skill: 10
    stamina: 10
    weapon: spear
    armour: plate
    behaviour: peaceful
    escape: true
    scene: valley_gate_guard
  drain_leech:
    name: Giant leech
    epithets: [fat, black, long, mottled, thin]
    description: As long as your leg, and at present a good deal thinner.
    lore: Once a leech has fastened it drinks without troubling to fight. Any wound makes it let go.
    skill: 6
    stamina: 6
    weapon: bite
    fear: 5
    traits: [dark_seeing, mindless, swimming]
    on_wound: [{condition: leeched, for: 1 minute}]
    on_round: [{who: party, if: {condition: leeched}, damage: 1, about: The leech drinks}]
    on_hurt: [{who: party, cure: leeched}]
    on_death: [{who: party, cure: leeched}]
