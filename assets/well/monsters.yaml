monsters:
  pookie:
    extends: dwarf_cook
    name: Pookie
    proper: true
    sprite: pookie
    description: The elder brother. He does the cooking, and watches you taste it.
    scene: canteen_gossip
    on_alert:
      - tell: "'No fighting in the dining room!' roars Pookie, and comes to enforce it with an axe."
  glantie:
    extends: dwarf_cook
    name: Glantie
    proper: true
    sprite: glantie
    description: The younger brother. He does the serving, and watches the cash box.
    scene: canteen_grumbles

  necromancer:
    name: Necromancer
    description: A tall, stooped man with beautiful manners and filthy hands.
    lore: A necromancer needs light like any man, and cannot cast with a blade at his throat. Never trust one.
    skill: 6
    stamina: 14
    weapon: staff
    magic: 10
    magic_points: 14
    spells: [darkness, weakness, sleep, raise_skeleton]
    behaviour: caster
    tactics: {uses_room: true}
    loot: [necromancer_key]
    on_hurt:
      - if: [{who: self, stamina_at_most: 4}, not necromancer_begged]
        then: [{set: necromancer_begged}, {scene: necromancer_begs}]

  prisoner:
    name: Prisoner
    epithets: [gaunt, ragged, trembling, grey]
    description: What is left of an adventurer much like you. His eyes do not see what is there.
    skill: 7
    stamina: 6
    weapon: unarmed
    traits: [dark_seeing]
    on_alert:
      - tell: >-
          A heap of rags unfolds into a man. 'Orcs,' he whispers, and then screams it: 'Orcs! Not again!'
          Nothing you say reaches him.

  chained_ghoul:
    extends: ghoul
    disguise:
      name: Dying man
      sprite: captive
      description: He hangs in his chains, barely breathing. He has not long.
    on_near:
      - if: {who: self, peaceful: true}
        then:
          - tell: >-
              {who} bends to help him. The chains slide to the floor, for they were never fastened, and the
              face that comes up has been dead for years.
          - {stance: hostile, who: self, surprise: true}
