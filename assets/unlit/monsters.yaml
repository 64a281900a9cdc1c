monsters:
  snuffer:
    name: Snuffer
    looks: [brass-capped, silver-capped]
    epithets: [stooping, waxy, tall]
    description: A footman, nine feet of him, who has been going round the candles since before there was a town.
    sound: snuffer
    hurt_sound: snuffer_hurt
    death_sound: snuffer_death
    lore: A snuffer has nothing against you. It is only that you are underneath a flame.
    trick: He lifts his pole, and brings the cone down on a light and whoever is near it.
    counter: Carry the lantern off the marked cells. A good wound makes him drop his aim.
    skill: 8
    stamina: 8
    cost: 5
    weapon: snuffing_pole
    traits: [dark_seeing, fearless]
    abilities: [snuff]
    tactics: {prefers: light}
  wick_moth:
    name: Wick moth
    looks: [ivory, green]
    epithets: [singed, ragged, bloated, dusty, frantic, small]
    description: As big as a hearthrug, with a tongue like a lamp wick. It loves you for your oil.
    sound: wick_moth
    hurt_sound: wick_moth_hurt
    death_sound: wick_moth_death
    lore: A wick moth is nine parts oil, and has never understood what went wrong for the others.
    trick: It goes for the lantern, and drinks the oil with every touch.
    counter: Guard whoever holds the light. Fire does it double harm, and it leaves a puddle to light.
    skill: 7
    stamina: 4
    speed: 6
    cost: 2
    weapon: wick_tongue
    traits: [dark_seeing, flying, mindless]
    weak_to: fire
    tactics: {prefers: light}
    on_hit: [{drain_oil: 25}]
    on_death: [{surface: oil, who: self}]
  shusher:
    name: Shusher
    epithets: [tight-lipped, lace-collared, narrow, disappointed]
    description: She kept the library. One finger has grown to her lips.
    sound: shusher
    hurt_sound: shusher_hurt
    death_sound: shusher_death
    lore: A shusher can stop a spell between the breath and the word. She has no answer to an axe.
    trick: She hushes a wedge of the room, which stings, and in which no one can cast.
    counter: Keep your caster out of the wedge, and send someone loud to stand beside her.
    skill: 7
    stamina: 6
    cost: 4
    weapon: ledger_corner
    traits: [dark_seeing, frail, fearless]
    abilities: [shush]
    tactics: {prefers: casters, keeps_away: 3}
  lurker:
    name: Lurker
    epithets: [hunched, long, grey, patient]
    description: You have seen the hands. No one has had a good look at the rest.
    sound: lurker
    hurt_sound: lurker_hurt
    death_sound: lurker_death
    lore: A lurker lives just past the edge of the lamplight, and moves house as often as it has to.
    trick: It never steps into the light. It reaches in, and drags someone out.
    counter: Walk the lantern up to it, or throw a light. It loses 2 STAMINA for each round that it is seen.
    skill: 9
    stamina: 8
    cost: 5
    weapon: long_fingers
    traits: [dark_seeing, shy, fearless]
    abilities: [drag_off]
    tactics: {avoids: [light], prefers: weakest}
    on_round: [{damage: 2, kind: light, who: self, if: {who: self, lit: true}}]
  gloom:
    name: Gloom
    epithets: [low, settled, heavy, sighing]
    description: A bad afternoon, which has been shut in a room until it thickened.
    sound: gloom
    hurt_sound: gloom_hurt
    death_sound: gloom_death
    lore: A gloom does little but sigh. It is what its friends get up to inside it that matters.
    trick: It spreads darkness round itself, which hides its friends and what they mean to do.
    counter: It weighs nothing. Push it out of the fight, or kill it first, and the light comes back.
    skill: 6
    stamina: 7
    speed: 3
    cost: 4
    weapon: cold_drizzle
    traits: [dark_seeing, flying, shy, mindless]
    on_round: [{darkness: 1, for: 1 round, who: self}]
  echo:
    name: Echo
    epithets: [faint, hollow, late, ringing]
    description: Somebody once shouted down here, and it has had nowhere to go.
    sound: echo
    hurt_sound: echo_hurt
    death_sound: echo_death
    lore: An echo has nothing of its own. It gives back whatever it is given by hand or by bow.
    trick: Whoever lands a blow or a shot on it takes 2 back.
    counter: Spells, fire and walls do not echo. Push it into something.
    skill: 7
    stamina: 7
    cost: 4
    weapon: second_hand_blow
    traits: [dark_seeing, mindless]
    conditions: [echoing]
  doorman:
    name: Doorman
    epithets: [oaken, panelled, studded]
    description: A front door in a porter's cap. The household is not at home.
    sound: doorman
    hurt_sound: doorman_hurt
    death_sound: doorman_death
    lore: A doorman shows everyone out, and is not particular about whether there is a floor there.
    trick: He swings back on his hinges, and slams everyone in front of him across the room.
    counter: Get round his edge, and let him slam his friends. He is very dry wood.
    skill: 8
    stamina: 14
    speed: 3
    cost: 9
    weapon: large_club
    traits: [dark_seeing, large, mindless]
    weak_to: fire
    abilities: [slam]
    tactics: {shields: [frail]}
    loot: [20 gp]
  dust_sheet:
    name: Dust sheet
    epithets: [yellowed, darned, monogrammed, mildewed]
    description: It has been put over a great many things, and none of them has moved since.
    disguise: {name: Sheeted chair, sprite: props/unlit_sheeted_chair, description: It has no feet. The others have feet.}
    sound: dust_sheet
    hurt_sound: dust_sheet_hurt
    death_sound: dust_sheet_death
    lore: A dust sheet wants everything put away. Look for the chair that has no feet.
    trick: It passes for furniture, and wraps up whoever it wounds.
    counter: Any wound tears a friend free, and so does a shake. It burns like linen.
    skill: 8
    stamina: 6
    cost: 4
    weapon: wet_hem
    traits: [dark_seeing, mindless]
    weak_to: fire
    on_near: [{stance: hostile, who: self}]
    on_wound: [{condition: wrapped, for: 2 rounds}]
  false_lantern:
    name: False lantern
    epithets: [wide, warty, smiling]
    description: The lamp is real. So is everything under it.
    disguise: {name: Lone lamp, sprite: props/unlit_lone_lamp, description: Someone has left a light on. How kind.}
    sound: false_lantern
    hurt_sound: false_lantern_hurt
    death_sound: false_lantern_death
    lore: A false lantern keeps the only good light for miles, and is never short of visitors.
    trick: It waves its lamp, and all who are near are drawn to its teeth.
    counter: It cannot move, and it lights the room for nothing. Stand off, and kill it last. It is full of oil.
    skill: 9
    stamina: 10
    speed: 0
    cost: 6
    weapon: lamplit_teeth
    light: 4
    traits: [dark_seeing, immovable, mindless]
    abilities: [beckon]
    on_near: [{stance: hostile, who: self}]
    loot: [oil_flask]
  hermit:
    name: Hermit
    epithets: [tiled, gabled, whitewashed, tumbledown]
    description: A crab in a cottage. There is a very small fire in the grate.
    sound: hermit
    hurt_sound: hermit_hurt
    death_sound: hermit_death
    lore: A hermit goes indoors at the first knock, and comes out when it thinks that you have gone.
    trick: Once wounded, it shuts its door for a round, and blows do 4 less.
    counter: Hit it all together, and then hit something else. A cottage can still be pushed.
    skill: 8
    stamina: 9
    speed: 3
    cost: 6
    weapon: pincer
    light: 1
    traits: [dark_seeing, fearless]
    on_hurt: [{condition: shut_in, for: 1 round, who: self}]
    loot: [14 gp]
  moonless_hound:
    name: Moonless hound
    looks: [midnight, ash]
    epithets: [starry, clouded, lean, overcast]
    description: A piece of night sky, with legs. The stars are fleas.
    sound: moonless_hound
    hurt_sound: moonless_hound_hurt
    death_sound: moonless_hound_death
    lore: By lamplight a moonless hound is only a dog. It is waiting for the lamp to go out.
    trick: It leaps on anyone who stands in the dark, with no roll.
    counter: Keep everyone in the light, and it must bite like any other dog.
    skill: 7
    stamina: 6
    speed: 5
    cost: 3
    weapon: starry_teeth
    traits: [dark_seeing, shy, fearless]
    abilities: [night_pounce]
    tactics: {prefers: weakest}

  wish_keeper:
    name: Wish Keeper
    description: It is sewn all over with pennies. Each of them is still asking for something.
    sound: wish_keeper
    hurt_sound: wish_keeper_hurt
    death_sound: wish_keeper_death
    music: reckoning
    lore: It made the first wish, before there was a well. It asked to be left alone, and then they dug.
    trick: It puts out the lights, and in the dark blows barely find it.
    counter: Keep a light on it. The shutters let in the day, which it cannot bear.
    fear: 11
    skill: 10
    stamina: 48
    cost: 24
    weapon: great_ledger
    behaviour: peaceful
    scene: unlit_keeper
    traits: [dark_seeing, large, boss, shy, mindless]
    conditions: [unseen]
    abilities: [lights_out, returned_pennies]
    on_near: [{scene: unlit_keeper, if: not keeper_angered}]
    on_alert: [{set: keeper_angered}]
    on_round:
      - if: {who: self, lit: true}
        then: [{cure: unseen, who: self}]
        else: [{condition: unseen, who: self}]
    phases:
      - stamina: 32
        abilities: [lights_out, returned_pennies]
        do:
          - tell: "'Someone wished for a dog,' says the Keeper, turning a page. 'Someone always does.'"
          - {spawn: moonless_hound, count: 2, who: self}
      - stamina: 16
        abilities: [go_away, returned_pennies]
        do:
          - tell: The grey falls off it, and what is underneath is the sky as it was before anyone looked.
          - {change: {sprite: monsters/wish_keeper_unveiled}, who: self}
          - {sound: rumble}
    on_death:
      - tell: >-
          The robe stands a moment by itself, and then comes down with a noise like a dropped till. It is
          very quiet. Somewhere a long way up, a penny hits water, and is only a penny.
      - set: keeper_answered
      - {stance: fleeing, who: friends within 12}
    loot: [80 gp]

  lamplighter:
    name: Old Wick
    proper: true
    description: He came down to see to a lamp, in the old king's time, and has not found it yet.
    skill: 5
    stamina: 6
    light: 2
    behaviour: peaceful
    scene: unlit_lamplighter

weapons:
  snuffing_pole: {name: Snuffing pole, sprite: club, damage: [1, 2, 2, 2, 3, 3]}
  wick_tongue: {name: Wick tongue, damage: [1, 1, 1, 1, 2, 2]}
  ledger_corner: {name: Corner of a book, damage: [1, 1, 1, 2, 2, 2]}
  long_fingers: {name: Long fingers, damage: [2, 2, 2, 3, 3, 3]}
  cold_drizzle: {name: Cold drizzle, damage: [1, 1, 1, 2, 2, 2], kind: cold}
  second_hand_blow: {name: Second-hand blow, damage: [1, 2, 2, 2, 3, 3]}
  wet_hem: {name: Wet hem, damage: [1, 1, 2, 2, 2, 2]}
  lamplit_teeth: {name: Lamplit teeth, damage: [2, 3, 3, 4, 4, 5]}
  pincer: {name: Pincer, damage: [2, 2, 3, 3, 3, 4]}
  starry_teeth: {name: Starry teeth, damage: [1, 2, 2, 2, 3, 3]}
  great_ledger: {name: Great ledger, damage: [2, 3, 3, 3, 4, 4]}
