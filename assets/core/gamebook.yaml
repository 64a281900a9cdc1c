# The heroes of the gamebook rulesets, who are rolled up. The scores here are theirs under `aff`.
heroes:
  adventurer:
    name: Adventurer
    description: A sword, a lantern and whatever the dice allow.
    sprite: human_2
    portrait: human_2
    colour: "#70343a"
    rolled: true
    scene: choose_a_potion
    skill: 7
    stamina: 16
    luck: 10
    special_skills: {swords: 2, awareness: 2, climb: 2, jump: 1, swim: 1, strength: 1, sneaking: 1, healing: 1, persuade: 1}
    weapon: sword
    armour: adventurers_leathers
    items: [backpack]
    kits:
      aff: [small_shield, {meal: 2}, stamina_potion]
      classic: [small_shield, {meal: 10}]
  wayfarer:
    {extends: adventurer, name: Wayfarer, sprite: human_1, portrait: human_1, colour: "#364a78",
     description: "She has walked every road in Allansia once, and none of them twice."}
  sellsword:
    {extends: adventurer, name: Sellsword, sprite: human_4, portrait: human_4, colour: "#8a5230",
     description: "He asked what it paid, and came anyway."}
  outlaw:
    {extends: adventurer, name: Outlaw, sprite: human_5, portrait: human_5, colour: "#3f6a3a",
     description: "Any place is a good place where they do not know her face."}
  pilgrim:
    {extends: adventurer, name: Pilgrim, sprite: human_6, portrait: human_6, colour: "#364a78",
     description: "He made a vow, and has not said what."}
  duellist:
    {extends: adventurer, name: Duellist, sprite: human_7, portrait: human_7, colour: "#44465a",
     description: "She has run out of people at home who will accept."}

armour:
  adventurers_leathers: {extends: leather_hauberk, name: Leather armour}

items:
  backpack:
    name: Backpack
    description: Patched canvas. Everything else goes in it.
    stays: true
  skill_potion:
    name: Potion of Skill
    fragile: true
    description: Clear, cold and sharp as a pin. It restores SKILL.
    potion: true
    say: Drink
    do: [{restore: {skill: all}}]
  strength_potion:
    name: Potion of Strength
    fragile: true
    description: Thick, red and faintly warm. It restores STAMINA.
    sprite: stamina_potion
    potion: true
    say: Drink
    do: [{restore: {stamina: all}}]
  fortune_potion:
    name: Potion of Fortune
    fragile: true
    description: It fizzes. It adds 1 to initial LUCK, and restores LUCK.
    potion: true
    say: Drink
    do: [{improve: {luck: 1}}, {restore: {luck: all}}]

scenes:
  choose_a_potion:
    name: Three bottles
    text: "{who} can take one potion, of one dose. Each restores a score to what was rolled."
    leave: none
    choices:
      - {say: "Skill: restores SKILL", intent: neutral, do: [{give: skill_potion}, close]}
      - {say: "Strength: restores STAMINA", intent: progress, do: [{give: strength_potion}, close]}
      - {say: "Fortune: restores LUCK, and adds 1 to it", intent: neutral, do: [{give: fortune_potion}, close]}

  # For an adventure with `rests_only`: name it as the scene of a feature.
  resting_place:
    text: You could rest here, long enough for one meal.
    choices:
      - say: Rest, and eat
        if: {party_has: meal}
        once: true
        intent: recover
        do:
          - {who: party, if: {wounded: true, party_has: meal, can_eat: true}, then: [{take: meal}, meal]}
