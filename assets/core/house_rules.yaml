# The house rules' names and tables. A mod retunes one by extending it. docs/house-rules.md says what each entry is.
house_rules:
  lucky_weapon:
    name: Lucky weapon
    book: Fantasia
    description: Each hero rolls a lucky kind of weapon, most often an unusual one, and attacks with it at +1.
    numbers: {bonus: 1}
    table: {swords: 2, axes: 2, bows: 2, staves: 2, clubs: 3, polearms: 3, thrown: 3, brawling: 3}
  translation:
    name: Translation
    book: Fantasia
    description: Inscriptions come in runes for you to work out, at 10 experience a line, unless a hero has Languages.
    numbers: {experience: 10, luck_price: 20}
  fatigue:
    name: Fatigue
    book: Fantasia
    description: Each wound rolls a new penalty of up to −2 SKILL, which holds until the next wound or full health.
    table: {1: 2, 2: 2, 3: 2, 4: 1, 5: 1, 6: 1, 7: 1, 8: 0}
  damage_variable:
    name: Damage variable
    book: Fantasia
    description: Armour stops only the lowest entry on a weapon's chart, and the rest always gets through.
  fear:
    name: Fear
    book: Fantasia
    description: Facing a monster takes nerve, and a hero who lacks it freezes or runs blindly into the dark.
    numbers: {leader: 1, lore: 2, cells: 3, rout: 30}
    words: {running: terrified, frozen: frozen_with_fear}
  treasure_power:
    name: Treasure power
    book: Fantasia
    description: Each exotic thing that you carry raises one ability by 1 and lowers another.
    numbers: {step: 1}
    words:
      accursed: [intuition, strength]
      dwarven: [endurance, dexterity]
      elven: [charisma, strength]
      magic: [wisdom, combat]
      artifact: [courage, charisma]
      intuition: awareness
      strength: damage_die
      endurance: stamina
      dexterity: [climb, jump, sneaking]
      charisma: [persuade, bargain]
      wisdom: magic
      combat: attack
      courage: courage
  racial_weapons:
    name: Racial weapons
    book: Fantasia
    description: Humans attack at +1 with swords, elves with bows, dwarfs with axes and clubs, and halflings by throwing.
    numbers: {bonus: 1}
    words: {human: swords, elf: bows, dwarf: [axes, clubs], halfling: thrown}
  duels:
    name: Duels
    book: Fantasia
    description: Some foes will fight you alone and by turns, each matching the last total or taking a blow.
    numbers: {parry_die: 4}
  boomerangs:
    name: Boomerangs
    book: Fantasia
    description: For 4 gp you can set out with a weak missile weapon that always comes back.
    numbers: {price: 40, range_percent: 150}
    words: {weapons: hunting_boomerang}
  story_penalties:
    name: Story penalties
    book: Fantasia
    description: A noble deed earns a point that buys a re-roll, and a base one costs a point or something dearer.
    numbers: {hurt_percent: 50}
    words: {1: score, 2: stamina, 3: rank, 4: treasure, 5: abashed, 6: silenced}
    times: {abashed: 1d6 rounds, silenced: 1d6 minutes}
  starting_acquisitions:
    name: Starting acquisitions
    book: Fantasia
    description: New heroes call at the outfitter, who shows humans only common goods, and elves the rarest.
    numbers: {others: 10}
    table: {human: 10, dwarf: 20, halfling: 20, elf: 30}
  swap_scores:
    name: Swap scores
    book: Fantasia
    description: A rolled hero may give up 2 from one score to add 1 to another, within the dice that were rolled.
    numbers: {price: 2, gain: 1}
  random_targets:
    name: Random targets
    book: Fantasia
    description: A hero who names no target, as with "Same again", strikes a random foe within reach.
  fortune:
    name: Fortune
    book: Fantasia
    description: Two like criticals in a row bless or blight everyone who has opted in, and three make it last.
    words: {blessing: fortune_blessed, blight: fortune_blighted, long_blessing: long_blessed, long_blight: long_blighted}
  backpacks:
    name: Backpacks
    book: Fantasia
    description: Your pack softens blows from behind, but the potions and scrolls in it may break.
    numbers: {protection: 1, when_full: 2, full_at: 10}

  sweep:
    name: Sweep
    book: Fantasy Hero
    description: With the Sweep skill and a blade, strike several foes at once, at −1 to hit and to damage for each.
    numbers: {per_foe: 1}
    words: {weapons: [light, slashing]}
    table: &sweepers {mercenary: 1, dwarf: 1, thief: 1, adventurer: 1}
  two_weapons:
    name: Two weapons
    book: Fantasy Hero
    description: With the Sweep skill and a weapon in each hand, strike two foes, strike one twice, or parry.
    numbers: {off_hand: 2, parry: 1}
    words: {spare: dagger}
    table: *sweepers
  magic_perception:
    name: Magic perception
    book: Fantasy Hero
    description: A caster can feel for enchantments and magical traps, and may notice a strong aura unasked.
    numbers: {aura: 5}
    words: {enchanted: [magic, accursed, artifact]}
    table: {wizard: 2, elf: 2}
  power:
    name: Power
    book: Fantasy Hero
    description: Spells draw on POWER, which is twice MAGIC, and cost more than they did.
    numbers: {per_magic: 2, active_points: 5, surcharge: 1}
  magic_roll:
    name: Magic roll
    book: Fantasy Hero
    description: Scrolls, wands and monsters' powers need a test of MAGIC, as spells do.
  slow_healing:
    name: Slow healing
    book: Fantasy Hero
    description: Healing spells and potions take an hour to work, and can be tried only once on each wound.
    numbers: {seconds: 3600}
  lasting_wounds:
    name: Lasting wounds
    book: Fantasy Hero
    description: A blow of 4 or more costs 1 SKILL for a time, and one that fells a hero costs 2 until it is mended.
    numbers: {heavy: 4, impaired_percent: 150, disabled_percent: 300}
    words: {impaired: impaired, disabled: disabled}
    times:
      {2: 1 round, 3: 1 minute, 4: 5 minutes, 5: 1 hour, 6: 1d6 hours, 7: 2d6 hours, 8: 2d6+12 hours,
       9: 1d3 days, 10: 1d6 days, 11: 2d6 days, 12: 1d3 weeks}

weapons:
  hunting_boomerang:
    name: Boomerang
    description: It does little harm, but it comes back, hit or miss.
    damage: [0, 1, 1, 1, 2, 2]
    skill: thrown
    range: 9
    rarity: 8
    value: 2

conditions:
  terrified:
    name: Terrified
    description: Running blindly. Each round brings another chance to stand firm.
    prevents: [act, cast]
  frozen_with_fear:
    name: Frozen with fear
    sprite: frozen
    description: Helpless. Each round, and each foe that dies, brings another chance to stand firm.
    prevents: [move, act, cast, defend]
  abashed:
    name: Abashed
    sprite: frozen
    description: Can do nothing but think it over.
    prevents: [act, cast]
  silenced:
    name: Silenced
    description: No speech, and no spells.
    prevents: [cast]
    traits: [mute]
  fortune_blessed:
    {name: Blessed, sprite: blessed, description: +1 on attack totals until the fight is over., modifiers: {attack: 1}}
  fortune_blighted:
    {name: Blighted, sprite: blighted, description: −1 on attack totals until the fight is over., modifiers: {attack: -1}}
  long_blessed:
    {name: Long blessed, sprite: blessed, description: +1 on attack totals until the party sleeps., modifiers: {attack: 1}}
  long_blighted:
    name: Long blighted
    sprite: blighted
    description: −1 on attack totals, and no blessings, until the party sleeps.
    modifiers: {attack: -1}
