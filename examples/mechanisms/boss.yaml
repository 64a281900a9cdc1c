monsters:
  lich:
    name: Master Pawl
    proper: true
    description: Sixty years dead, and wound up every morning.
    skill: 8
    stamina: 12
    weapon: staff
    traits: [boss, dark_seeing]
    on_death:
      - tell: The body drops like a coat from a peg. What wore it stays standing. 'That was the casing.'
      - {spawn: lich_unbound, who: self, stamina: 12}
  lich_unbound: {extends: lich, name: Pawl Unbound, skill: 9, attacks: 2, light: 3, loot: [mainspring], on_death: []}
items:
  mainspring: {name: Golden mainspring, value: 100, on_take: [{set: mainspring_taken}]}
