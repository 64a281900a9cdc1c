monsters:
  coin_clipper:
    extends: goblin
    name: Coin clipper
    looks: [masked, ginger]
    description: Knee high, with a pair of shears and an eye for anything that shines.
    sound: coin_clipper
    hurt_sound: coin_clipper_hurt
    death_sound: coin_clipper_death
    lore: A clipper cannot pass a light without wanting it, and cannot hide once he has it.
    trick: He snatches the lantern, and runs off with it.
    counter: Guard whoever holds the light, or put it down. He has nowhere to hide with it.
    skill: 7
    stamina: 4
    cost: 2
    speed: 5
    weapon: dagger
    armour: none
    tactics: {prefers: light, morale: {alone: true}}
    on_hit: [{snatch: light}]
    loot: []
  slinger:
    extends: goblin
    name: Slinger
    looks: [headbanded, green-capped]
    description: He takes the coins straight from the mould, in a very thick glove.
    sound: slinger
    hurt_sound: slinger_hurt
    death_sound: slinger_death
    lore: Slingers are paid by the hit, and docked for the coin. None has ever stood still to be hit back.
    trick: He slings hot coins, which light oil, and backs away.
    counter: Corner him. He never looks at what he is backing towards.
    skill: 7
    stamina: 5
    cost: 3
    weapon: coin_sling
    armour: none
    traits: [dark_seeing, frail]
    tactics: {keeps_away: 3, morale: {alone: true, then: surrendered}}
    loot: []
  shield_bearer:
    extends: goblin
    name: Shield bearer
    looks: [helmeted, horned]
    description: A penny the size of a cartwheel, with feet.
    sound: shield_bearer
    hurt_sound: shield_bearer_hurt
    death_sound: shield_bearer_death
    lore: Few blades get through the great penny. But he cannot see round it, or where he is stepping.
    trick: He takes the blows that are meant for a friend beside him.
    counter: Push him. The penny is no help against a wall, a fire or a drop.
    skill: 7
    stamina: 7
    cost: 4
    weapon: club
    armour: great_penny
    tactics: {shields: [frail, boss], pushes: true, morale: {alone: true, then: surrendered}}
    loot: []
  tongsman:
    extends: goblin
    name: Tongsman
    looks: [visored, goggled]
    description: Long arms, longer tongs, and no eyebrows.
    sound: tongsman
    hurt_sound: tongsman_hurt
    death_sound: tongsman_death
    lore: A tongsman picks things up and puts them in the fire. It is all that he has been taught.
    trick: He hooks a hero out of line, through whatever lies between.
    counter: Step off the line of his tongs, or leave one of his friends standing on it.
    skill: 7
    stamina: 7
    cost: 4
    traits: [dark_seeing, fearless]
    abilities: [hook]
    tactics: {prefers: weakest}
    loot: []
  stoker:
    extends: goblin
    name: Stoker
    looks: [sooty, red-capped]
    description: Black to the eyes, with a shovelful of live coals.
    sound: stoker
    hurt_sound: stoker_hurt
    death_sound: stoker_death
    lore: A stoker shuts his eyes to throw, and does not ask who is in the way.
    trick: He swings back his shovel, and then flings a cone of coals.
    counter: Push him, and the coals go where he now faces. They burn goblins just as well.
    skill: 6
    stamina: 7
    cost: 4
    traits: [dark_seeing, fearless]
    weapon: club
    light: 2
    abilities: [fling_coals]
    loot: []
  oiler:
    extends: goblin
    name: Oiler
    looks: [yellow-hatted, black-hooded]
    description: He glistens. The other goblins do not let him near the stove.
    sound: oiler
    hurt_sound: oiler_hurt
    death_sound: oiler_death
    lore: An oiler is harmless by himself, and is never by himself.
    trick: He slops oil under your feet, for someone else to light.
    counter: He is soaked in his own stock. Fire does him double harm, and he leaves a puddle.
    stamina: 6
    cost: 2
    weapon: dagger
    armour: none
    traits: [dark_seeing, frail]
    weak_to: fire
    abilities: [slop_oil]
    tactics: {keeps_away: 2, morale: {alone: true, then: surrendered}}
    on_death: [{surface: oil, radius: 1, who: self}]
    loot: [oil_flask]
  assayer:
    extends: goblin
    name: Assayer
    description: An elderly goblin with an eyeglass, a brush and a pot of gold leaf.
    sound: assayer
    hurt_sound: assayer_hurt
    death_sound: assayer_death
    lore: An assayer can make anything look sound, even a goblin. He keeps none of it for himself.
    trick: He heals a friend with gold leaf, which also turns blows.
    counter: Kill him first, or kill in ways that leave nothing to patch. Fire melts the leaf.
    stamina: 5
    cost: 3
    weapon: dagger
    armour: none
    traits: [dark_seeing, frail, assayer]
    abilities: [gild]
    tactics: {keeps_away: 2, morale: {alone: true, then: surrendered}}
    loot: [12 gp]
  bell_runner:
    extends: goblin
    name: Bell runner
    description: All shins. He carries the bell's clapper, which weighs as much as he does.
    sound: bell_runner
    hurt_sound: bell_runner_hurt
    death_sound: bell_runner_death
    lore: The clapper is kept apart from the bell, to stop false alarms. It has stopped several true ones.
    trick: He runs for the alarm bell, which brings more guards.
    counter: Stop him, by any means. His friends will not fight on with no help coming.
    stamina: 6
    cost: 2
    speed: 2
    weapon: club
    armour: none
    traits: [dark_seeing, frail]
    tactics: {runs_to: bell_rope}
    on_arrival: [{scene: mint_alarm}]
    on_death:
      - if: not bell_rung
        then:
          - tell: The clapper rolls to a stop. The others look at it, and at you, and put up their hands.
          - {stance: surrendered, who: friends within 12}
    on_alert: [{tell: "The runner sets off for the bell. Stop him, or there will be more of them."}]
    loot: []
  crucible:
    name: Crucible
    epithets: [dented, brimming, cracked, spitting, lopsided, squat]
    description: A pot of molten gold on three iron legs. It slops as it walks.
    sound: crucible
    hurt_sound: crucible_hurt
    death_sound: crucible_death
    lore: Only the pot is alive. What is in it comes out all at once.
    trick: It bursts when it dies, over everyone beside it.
    counter: Break it from afar, or push it among its friends. Cold sets it solid, and it does not burst.
    skill: 6
    stamina: 4
    cost: 3
    speed: 3
    weapon: scalding_lip
    light: 2
    traits: [dark_seeing, mindless, molten]
    weak_to: cold
    on_death: [{ability: gold_burst, if: {not: {kind: cold}}}]
  stamper:
    extends: ogre
    name: Stamper
    description: An ogre in a leather apron. The King's head is on his hammer, and on much of the floor.
    sound: stamper
    hurt_sound: stamper_hurt
    death_sound: stamper_death
    lore: A stamper strikes where the blank was when he began. He has never been known to look again.
    trick: He raises his hammer, and brings it down on everyone near the mark.
    counter: Step out, and leave his friends under it. One push puts him under his own presses.
    skill: 8
    stamina: 14
    cost: 10
    traits: [dark_seeing, large, fearless]
    attacks: 1
    duels: false
    abilities: [stamp]
    loot: [20 gp]

  gilded_king:
    name: Gilded King
    description: Nine feet of gold, with a small man somewhere inside it.
    sound: gilded_king
    hurt_sound: gilded_king_hurt
    death_sound: gilded_king_death
    music: coronation
    lore: They say that he has never properly cooled, and that no one is allowed to bring him a drink.
    trick: Blades skid off his gold, and as it fails he brings the room down with him.
    counter: Cold water cracks the gold for good. Until then, push him into things.
    fear: 9
    skill: 8
    stamina: 36
    cost: 26
    weapon: large_club
    light: 3
    traits: [dark_seeing, large, boss, molten, mindless]
    conditions: [solid_gold]
    weak_to: cold
    resists: {kind: fire, why: He has been hotter.}
    abilities: [sceptre_sweep, largesse]
    scene: mint_audience
    on_near: [{scene: mint_audience, if: not king_angered}]
    on_alert:
      - set: king_angered
      - if: mint_strike
        then:
          - tell: "'Everybody out!' cries a voice in the flue. The King's attendants look at the clock, and go."
          - {stance: fleeing, who: friends within 12}
    phases:
      - stamina: 24
        abilities: [sceptre_sweep, largesse, royal_progress]
        do:
          - tell: "'More!' cries the King. 'Pour more!' Gold wells up in the gutters, and two pots climb out of it."
          - {change: {sprite: monsters/gilded_king_cracked}, who: self}
          - {surface: molten_gold, at: gutters, for: 6 rounds}
          - {spawn: crucible, at: west_sprue}
          - {spawn: crucible, at: east_sprue}
      - stamina: 12
        abilities: [meltdown, sceptre_sweep, largesse]
        do:
          - tell: The King begins to run like a candle. The floor was never meant for it, and some of it leaves.
          - {change: {sprite: monsters/gilded_king_molten}, who: self}
          - {cure: solid_gold, who: self}
          - {ground: pit, at: weak_floor}
          - {sound: rumble}
    on_death:
      - tell: >-
          The gold slides off him like a wet cloak. What is left is very small, and very old, and looks at
          its empty hands with something like relief.
      - set: king_unmade
      - {stance: surrendered, who: friends within 12}
    loot: [gold_crown, 60 gp]

  mint_fence:
    extends: goblin
    name: Old Tuppence
    proper: true
    description: Dismissed from the Mint for honesty, and anxious to live it down.
    lore: A goblin who has lived to be old is either very quick or very useful.
    behaviour: peaceful
    scene: mint_fence
