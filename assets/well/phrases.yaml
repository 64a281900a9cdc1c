# How fights with The Well's own monsters are told.
phrases:
  cooks_wound:
    when: wound
    monster: [pookie, glantie]
    say:
      - "{by} goes at {who} as at a side of mutton."
      - "{by} serves {who} something that is not on the menu."
  cooks_hit:
    when: hit
    monster: [pookie, glantie]
    say:
      - "{by} hits {who}, who says that it will go on the bill."
      - "{who} takes a blow from {by}, and swears in Dwarvish."
  necromancer_hit:
    when: hit
    monster: [necromancer]
    say:
      - "{by} strikes {who}, whose manners slip a little."
      - "'Was that necessary?' asks {who}, as {by} lands a blow."
  necromancer_spell:
    when: spell
    monster: [necromancer]
    say:
      - "{who} begs your pardon, and casts {what}."
      - "{who}'s filthy fingers pick {what} out of the air."
  necromancer_wound:
    when: wound
    monster: [necromancer]
    say:
      - "{by} raps {who} with his staff, like a schoolmaster."
  prisoner_wound:
    when: wound
    monster: [prisoner]
    say:
      - "{by} batters at {who}, screaming about orcs."
      - "{by} strikes {who}, and sees someone else entirely."
  prisoner_kill:
    when: kill
    monster: [prisoner]
    say:
      - "{by} ends it, and {who} looks almost rested."
      - "{who} falls to {by}. It does not feel like a victory."
  chained_ghoul_wound:
    when: wound
    monster: [chained_ghoul]
    say:
      - "{by} rakes {who} with nails that have grown in the grave."
      - "{by} thanks {who} for the help, with both sets of claws."
  dead_grip_coming:
    when: wind_up
    ability: [dead_grip]
    say:
      - "{who} reaches out, slowly, with both grey hands."
      - "{who}'s arms come up to take hold of whoever stays."
  web_coming:
    when: wind_up
    ability: [spun_web]
    say:
      - "{who} rears, and something white gathers to be spat."
      - "{who} takes aim at the floor, dripping silk."
