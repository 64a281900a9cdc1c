# Every hero also has each standard item: a lantern and a tinderbox.
heroes:
  mercenary:
    name: Mercenary
    description: Twelve campaigns, and paid for five. Steady with a sword, and hard to hurt.
    colour: "#8a5230"
    names: [Garrick, Osric, Brand, Hamo, Corin, Dunstan, Rafe, Tancred]
    skill: 6
    stamina: 16
    luck: 11
    special_skills:
      {swords: 2, climb: 2, swim: 2, jump: 1, strength: 1, healing: 1, bargain: 1, awareness: 1, thrown: 1}
    abilities: [hold_the_line]
    weapon: sword
    armour: leather_hauberk
    items: [small_shield, {meal: 2}, stamina_potion, 5 gp]
  dwarf:
    name: Dwarf
    people: dwarf
    description: Sees in the dark, and hits like a rockfall. Has no love of deep water.
    colour: "#2f5e56"
    names: [Borri, Drumm, Grimwald, Harn, Ketil, Ulf, Magni, Torvald]
    skill: 6
    stamina: 18
    luck: 10
    traits: [dark_seeing, short]
    special_skills:
      {axes: 2, strength: 2, awareness: 2, thrown: 1, climb: 1, jump: 1, swim: 1, bargain: 1, healing: 1}
    abilities: [cleave]
    weapon: battle_axe
    armour: chain_cuirass
    items: [hand_axe, {meal: 2}, stamina_potion, 6 gp]
  elf:
    name: Elf
    people: elf
    description: A quick blade and a little magic, with eyes that need no lantern. Not made for long fights.
    colour: "#3f6a3a"
    skill: 7
    stamina: 12
    luck: 8
    magic: 4
    magic_points: 12
    traits: [dark_seeing]
    special_skills:
      {swords: 2, wizardry: 2, awareness: 2, sneaking: 1, jump: 1, swim: 1, healing: 1, magic_lore: 1, languages: 1}
    abilities: [dance]
    weapon: sword
    armour: leather_cuirass
    spells: [fire_bolt, stamina, light, ward, levitate, flame_blade, frost, gust, grasp]
    items: [moonstone, {meal: 2}, stamina_potion, 4 gp]
  wizard:
    name: Wizard
    description: Has a spell for everything, and only so many points to cast them with.
    colour: "#54397e"
    names: [Aldous, Wystan, Ambrose, Erasmus, Jolyon, Merrow, Odo, Quill]
    skill: 6
    stamina: 12
    luck: 9
    magic: 7
    magic_points: 18
    special_skills:
      {staves: 2, wizardry: 2, languages: 2, magic_lore: 1, monster_lore: 1, healing: 1, persuade: 1, awareness: 1, jump: 1}
    abilities: [flare]
    weapon: staff
    armour: leather_cuirass
    spells:
      [fire_bolt, force_bolt, sleep, weakness, fear, stamina, ward, levitate, light, darkness, open, counterspell,
       flame_cone, fireball, lightning, grease, web, gust, hush]
    items: [{meal: 2}, {stamina_potion: 2}, 4 gp]
  thief:
    name: Thief
    description: Lucky, quiet, and seldom troubled by the lack of a key.
    colour: "#44465a"
    skill: 7
    stamina: 12
    luck: 12
    special_skills:
      {swords: 2, locks: 2, sneaking: 2, thrown: 1, awareness: 1, climb: 1, jump: 1, swim: 1, persuade: 1}
    abilities: [backstab]
    weapon: shortsword
    armour: leather_hauberk
    items: [{throwing_dagger: 4}, lock_picks, {meal: 2}, stamina_potion, 3 gp]
  ranger:
    name: Ranger
    description: Notices things, and would rather settle them from twelve paces.
    colour: "#66602e"
    skill: 7
    stamina: 16
    luck: 10
    special_skills:
      {bows: 2, awareness: 2, jump: 2, swords: 1, swim: 1, climb: 1, sneaking: 1, healing: 1, monster_lore: 1}
    abilities: [pin]
    weapon: long_bow
    armour: leather_hauberk
    items: [sword, {arrows: 20}, {meal: 2}, stamina_potion, 3 gp]
  priest:
    name: Priest
    description: Asks for little, and is nearly always answered. Asking twice takes luck.
    colour: "#8a7438"
    skill: 7
    stamina: 14
    luck: 11
    special_skills:
      {clubs: 2, healing: 2, persuade: 2, languages: 1, monster_lore: 1, awareness: 1, climb: 1, swim: 1, jump: 1}
    abilities: [mend, sanctuary, rebuke]
    weapon: club
    armour: chain_cuirass
    items: [small_shield, {meal: 2}, stamina_potion, 3 gp]
  sorcerer:
    name: Sorcerer
    people: elf
    description: Pays for every spell in STAMINA, and collects from the other side when she can.
    colour: "#6e2438"
    names: [Aelis, Eluned, Ilvane, Liriel, Nimue, Sorrel, Maerwen, Ysolde]
    skill: 5
    stamina: 14
    luck: 8
    magic: 5
    traits: [dark_seeing, sorcery]
    special_skills:
      {swords: 2, wizardry: 2, magic_lore: 2, awareness: 1, sneaking: 1, healing: 1, persuade: 1, jump: 1, swim: 1}
    abilities: [siphon]
    weapon: shortsword
    armour: leather_hauberk
    spells: [fire_bolt, fear, lightning, fire_wall, thunderclap, cloudburst, exchange, blink, fog, levitate]
    items: [moonstone, {meal: 2}, {stamina_potion: 2}, 3 gp]
