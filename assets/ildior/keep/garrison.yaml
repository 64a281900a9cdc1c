items:
  ildior_livery:
    name: Livery of Ildior
    description: A black tabard with a red wolf's head, still damp. No guard looks above the badge; dogs and captains do.
    traits: [liveried]
    stays: true

monsters:
  ildior_guard:
    name: Ildior Guard
    description: A farmer's son in black and red, with a torch and a faraway smile.
    lore: The guards of Ildior see no better in the dark than you do, and salute anything in a tabard.
    skill: 7
    stamina: 6
    weapon: sword
    armour: leather_hauberk
    fooled_by: [liveried]
    escape: true
    light: 3
    colour: "#ffa850"
    loot: [1 gp]
