items:
  ildior_livery:
    name: Livery of Ildior
    description: A black tabard with a red wolf's head, still damp. No guard looks above the badge; dogs and captains do.
    traits: [liveried]
    stays: true

monsters:
  ildior_guard:
    name: Ildior Guard
    looks: [open-faced, visored]
    epithets: [tall, stout, scarred, young, grizzled, sullen, wiry, hoarse]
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
  keep_sentry:
    extends: ildior_guard
    name: Sentry
    description: He has been told to stop everyone, and is sorry about it.
    skill: 6
    behaviour: peaceful
    light: 0
    scene: keep_sentry_talk
    on_near:
      - if: [not keep_challenged, {who: self, peaceful: true}]
        then: [{set: keep_challenged}, {scene: keep_challenge}]
  guard_captain:
    name: Captain of the Guard
    description: Grey, straight and scarred. He served Wolfsart for thirty years, and is ashamed of how happy he is.
    lore: The captain knows every man in the garrison by sight, and has never refused a fair fight or an old loyalty.
    skill: 9
    stamina: 10
    weapon: sword
    armour: chain_cuirass
    behaviour: peaceful
    escape: true
    duels: true
    loot: [6 gp, meal]
    scene: keep_captain_talk
    on_near: [{if: {who: self, peaceful: true}, scene: keep_inspection}]
  conscript:
    name: Conscript
    looks: [fair-haired, pot-helmed]
    epithets: [thin, shaking, freckled, lanky, sniffling, young]
    description: Last week he was a ploughboy. He still has the sense to be frightened.
    lore: A conscript is anybody's man until the Overlord has spoken to him.
    skill: 4
    stamina: 4
    weapon: unarmed
    behaviour: peaceful
    speed: 0
    scene: keep_conscript_talk
    on_alert: [{stance: surrendered, who: conscript}]
  keep_recruit:
    extends: conscript
    name: Recruit
    description: He has been marking time for six hours, and has never been so happy.
    weapon: spear
    speed: 4
    scene: keep_recruit_talk
    on_alert:
      - tell: The recruits have not done fighting yet, only turning. They turn.
      - {stance: fleeing, who: keep_recruit}
  deaf_conscript:
    name: Deaf conscript
    description: A miller, by his shoulders. He watches your mouth.
    lore: Twenty years beside the millstones will do it.
    skill: 5
    stamina: 8
    weapon: unarmed
    behaviour: peaceful
    speed: 0
    scene: keep_deaf_man
  officer:
    name: Officer
    epithets: [tall, stout, scarred, young, grizzled, sullen, wiry, hoarse]
    description: His face is wet and shining. He would not notice if you took his boots.
    lore: Those who hear the Overlord most often eat least, and fight worst.
    skill: 6
    stamina: 4
    weapon: sword
    behaviour: peaceful
    one_at_a_time: true
    escape: true
    loot: [2 gp]
    scene: keep_officer_talk
  war_hound:
    name: War Hound
    epithets: [lean, big, scarred, old, young, ragged, limping, quick]
    description: Brindled, iron-collared and kept hungry on purpose.
    lore: A war hound hunts by nose and outruns any man. It belongs to whoever fed it last.
    skill: 7
    stamina: 6
    weapon: bite
    speed: 7
    fear: 4
    behaviour: peaceful
    traits: [dark_seeing]
    on_near:
      - if: [not keep_hounds_fed, {who: self, peaceful: true}]
        scene: keep_hounds
  keep_orc:
    name: Orc of the embassy
    looks: [topknotted, horned]
    epithets: [tall, stout, scarred, young, grizzled, sullen, wiry, hoarse]
    sprite: orc_envoy
    description: He has been told not to eat anyone, and is bearing up.
    lore: An orc will keep a truce for exactly as long as he is winning at dice.
    skill: 6
    stamina: 5
    weapon: hand_axe
    armour: furs
    fear: 4
    behaviour: peaceful
    one_at_a_time: true
    escape: true
    traits: [dark_seeing]
    loot: [2 gp]
    scene: keep_orc_talk
