monsters:
  footman:
    name: Footman
    looks: [scarlet, sky-blue]
    epithets: [tall, dusty, stiff, frogged]
    description: There is a great deal of powder on the wig, and some of it used to be him.
    sound: footman
    hurt_sound: footman_hurt
    death_sound: footman_death
    lore: A footman sees nothing below the mask. He has been trained not to.
    trick: He takes the coat of whoever he wounds, and for three rounds blows do them 1 more.
    counter: He takes anyone in a mask for a guest. Failing that, let a friend stand in front of whoever has no coat.
    skill: 8
    stamina: 6
    cost: 3
    weapon: candlestick
    light: 3
    traits: [fearless]
    fooled_by: [masked]
    scene: court_footman
    on_wound: [{condition: coatless, for: 3 rounds}]
  waltzer:
    name: Waltzer
    looks: [rose, primrose]
    epithets: [giddy, tireless, flounced]
    description: She wore out her partner in the first century, and has kept his hand.
    sound: waltzer
    hurt_sound: waltzer_hurt
    death_sound: waltzer_death
    lore: A waltzer has no quarrel with you. She would just like to be where you are.
    trick: She cuts in, and changes places with someone from the back, who is left among her friends.
    counter: It leaves her among yours, and she is only lace. She takes anyone in a mask for a guest.
    skill: 8
    stamina: 6
    speed: 5
    cost: 4
    weapon: dancing_heels
    traits: [dark_seeing, fearless]
    fooled_by: [masked]
    scene: court_waltzer
    abilities: [cut_in]
    tactics: {prefers: casters}
  marble_muse:
    name: Marble muse
    epithets: [chipped, weeping, veined, coy]
    description: She has her face in her hands. She had it somewhere else a moment ago.
    sound: marble_muse
    hurt_sound: marble_muse_hurt
    death_sound: marble_muse_death
    lore: A muse cannot move while she is looked at. But even here, the candles have to blink.
    trick: Light turns her to stone as a round ends. Every third round the candles dip, and she strikes very hard.
    counter: Keep a light on her, and count. She cannot dodge a push, and is slow enough to walk away from.
    skill: 10
    stamina: 10
    speed: 3
    cost: 6
    weapon: marble_hands
    traits: [dark_seeing, mindless]
    conditions: [posing]
  duellist:
    name: Duellist
    epithets: [slighted, touchy, affronted, scarred]
    description: He has been run through eleven times, and has yet to receive satisfaction.
    sound: duellist
    hurt_sound: duellist_hurt
    death_sound: duellist_death
    lore: A duellist has room in his head for one enemy. He does not feel the others.
    trick: He throws his glove at one hero. Blows from anyone else do 3 less.
    counter: Let whoever has the glove answer it. Spells and furniture are not bound by the code.
    skill: 9
    stamina: 7
    cost: 6
    weapon: smallsword
    traits: [dark_seeing, fearless]
    conditions: [on_his_honour]
    abilities: [throw_glove]
    tactics: {prefers: weakest}
    loot: [12 gp]
  cheval_glass:
    name: Cheval glass
    epithets: [foxed, flattering, tilted]
    description: A tall mirror on clawed feet. You are in it, and you are climbing out.
    sound: cheval_glass
    hurt_sound: cheval_glass_hurt
    death_sound: cheval_glass_death
    lore: A cheval glass has seen everybody, and kept a copy.
    trick: Every other round it lets out a reflection, which fights well and breaks at a touch.
    counter: Go past the reflections and break the glass. They all go with it.
    skill: 6
    stamina: 8
    speed: 2
    cost: 6
    weapon: swung_frame
    traits: [dark_seeing, mindless, frail]
    abilities: [reflect]
    on_death:
      - {remove: reflection}
      - {surface: broken_glass, who: self}
  chaperone:
    name: Chaperone
    epithets: [purple, upright, vigilant, widowed]
    description: She has come to see that nothing happens, and has had three centuries of success.
    sound: chaperone
    hurt_sound: chaperone_hurt
    death_sound: chaperone_death
    lore: A chaperone likes to see daylight between people. Her stare raises blisters.
    trick: She fixes her eye on one hero. Any friend who ends a round beside that hero takes 2.
    counter: Stand a pace apart until she looks away. She has no stomach for a fight by herself.
    skill: 7
    stamina: 6
    cost: 4
    weapon: folded_fan
    traits: [dark_seeing, frail, fearless]
    abilities: [hard_stare]
    tactics: {keeps_away: 3, morale: {alone: true, then: surrendered}}
    loot: [10 gp]
  fiddler:
    name: Fiddler
    epithets: [frayed, feverish, second, squeaking]
    description: He wore through the strings long ago, and has been using his own.
    sound: fiddler
    hurt_sound: fiddler_hurt
    death_sound: fiddler_death
    lore: A fiddler has never been allowed a rest, and has no idea how to come in after one.
    trick: While he plays, his friends keep time, and have 2 more on their attack totals.
    counter: Any wound makes him lose his place for two rounds. By himself, he gives up.
    skill: 6
    stamina: 6
    cost: 4
    weapon: flung_rosin
    traits: [dark_seeing, frail, fearless]
    tactics: {keeps_away: 3, morale: {alone: true, then: surrendered}}
    on_round:
      - if: {who: self, not: {condition: off_key}}
        then: [{condition: in_time, for: 1 round, who: friends within 6}]
    on_hurt:
      - {condition: off_key, for: 2 rounds, who: self}
      - {cure: in_time, who: friends within 12}
    on_death: [{cure: in_time, who: friends within 12}]
  old_beau:
    name: Old beau
    looks: [plum, bottle-green]
    description: He is held together by his corset, and believes that he is being admired.
    sound: old_beau
    hurt_sound: old_beau_hurt
    death_sound: old_beau_death
    lore: An old beau has died on most evenings. He puts it down to the heat.
    trick: The first time that he is killed, he only swoons. A round later he is up again, as good as new.
    counter: Blows are wasted while he is down. Finish him with a spell, or a push into something.
    skill: 8
    stamina: 6
    cost: 5
    weapon: clouded_cane
    traits: [dark_seeing, fearless]
    conditions: [well_preserved]
  polisher:
    name: Polisher
    epithets: [gleaming, headlong, waxy]
    description: He has a brush strapped to each foot, and was never shown how to stop.
    sound: polisher
    hurt_sound: polisher_hurt
    death_sound: polisher_death
    lore: A polisher goes in straight lines. The corners of this house are filthy.
    trick: He marks a line and skates down it, through everyone, and leaves it too slippery to stand on.
    counter: Step off the line. Then push his friends along it, or set light to the wax.
    skill: 8
    stamina: 7
    speed: 5
    cost: 4
    weapon: wax_mop
    traits: [dark_seeing, fearless, sure_footed]
    abilities: [skate]
  blancmange:
    name: Blancmange
    epithets: [quivering, turreted, untouched]
    description: It was to have been served at midnight. It has had a long time to think about that.
    sound: blancmange
    hurt_sound: blancmange_hurt
    death_sound: blancmange_death
    lore: Nobody has ever got a spoon into the blancmange, though several have come off it.
    trick: Whoever strikes it hand to hand bounces two paces off, into whatever is behind them.
    counter: Mind what is at your back, or shoot it. Fire melts it for double harm.
    skill: 8
    stamina: 14
    speed: 3
    cost: 8
    weapon: cold_shape
    traits: [dark_seeing, large, mindless]
    weak_to: fire
    conditions: [wobbling]
    loot: [meal]
  cupid:
    name: Cupid
    epithets: [gilt, dimpled, flaking, smirking]
    description: It has come down off the ceiling, and brought some of the ceiling with it.
    sound: cupid
    hurt_sound: cupid_hurt
    death_sound: cupid_death
    lore: A cupid is plaster all through, and takes a long time over its aim.
    trick: It marks a line, and shoots down it. Whoever is hit is overcome, and runs away for a round.
    counter: Step off the line, or leave one of its friends there. It is soon broken.
    skill: 7
    stamina: 5
    speed: 5
    cost: 3
    weapon: toy_bow
    traits: [dark_seeing, flying, frail, fearless]
    abilities: [love_dart]
  reflection:
    name: Reflection
    epithets: [left-handed, backward, pale, thin]
    description: It is nearly you. The parting is on the wrong side.
    sound: glass_chime
    death_sound: shatter
    lore: A reflection has no back. It tries not to let you see.
    trick: It fights as well as you do.
    counter: Any wound breaks it.
    skill: 8
    stamina: 1
    cost: 1
    weapon: glass_edge
    traits: [dark_seeing, mindless]

  hostess:
    name: Lady Evermay
    proper: true
    description: The mask is nineteen, and is having a wonderful time.
    sound: hostess
    hurt_sound: hostess_hurt
    death_sound: hostess_death
    music: galop
    lore: Three hundred years are waiting outside for her. Each of her clockwork players keeps out a hundred.
    trick: Every round, she gets back 1 STAMINA for each of her three players that is still playing.
    counter: Stop the players. Each one that falls silent lets in a hundred years, which wound her.
    fear: 10
    skill: 9
    stamina: 36
    cost: 26
    attacks: 2
    weapon: bladed_fan
    light: 3
    behaviour: peaceful
    scene: court_hostess
    traits: [dark_seeing, large, boss, mindless, sure_footed, ageless]
    abilities: [sweep_of_train, grand_chain]
    on_near: [{scene: court_hostess, if: [not hostess_crossed, {in_fight: false}]}]
    on_alert:
      - set: hostess_crossed
      - {objective: "Stop the three clockwork players, who heal her", until: {any: [music_stopped, {counter: court_players, equals: 0}]}}
    on_round: [{restore: {stamina: court_players}, who: self, if: {counter: court_players, at_least: 1}}]
    phases:
      - stamina: 25
        abilities: [sweep_of_train, galop]
        do:
          - tell: "'But you are not dancing!' cries Lady Evermay, and claps her hands for partners."
          - {spawn: waltzer, count: 2, who: self}
      - stamina: 13
        abilities: [bring_the_house_down, galop]
        do:
          - tell: The mask cracks across, and falls. She has been crying behind it for a very long time.
          - {change: {sprite: monsters/hostess_unmasked, description: She is three hundred and nineteen.}, who: self}
          - {sound: shatter}
    on_death:
      - tell: >-
          'Is that the time?' she says. The gown goes on turning for a bar or two, and slowly sits down. In
          the hush, someone in the doorway takes off his hat.
      - set: music_stopped
      - {stance: fleeing, who: friends within 18}
    loot: [80 gp]

weapons:
  candlestick: {name: Candlestick, damage: [1, 2, 2, 2, 3, 3]}
  dancing_heels: {name: Heels, damage: [1, 2, 2, 2, 3, 3]}
  marble_hands: {name: Marble hands, damage: [4, 4, 5, 5, 6, 6]}
  smallsword: {name: Smallsword, damage: [2, 2, 2, 3, 3, 4]}
  swung_frame: {name: Frame, damage: [1, 1, 2, 2, 2, 3]}
  glass_edge: {name: Glass edge, damage: [1, 2, 2, 2, 3, 3]}
  folded_fan: {name: Folded fan, damage: [1, 1, 1, 2, 2, 2]}
  flung_rosin: {name: Lump of rosin, damage: [1, 1, 1, 1, 2, 2], range: 5}
  clouded_cane: {name: Clouded cane, damage: [1, 2, 2, 3, 3, 3]}
  wax_mop: {name: Mop, damage: [1, 1, 2, 2, 2, 3]}
  cold_shape: {name: Sheer weight, damage: [2, 3, 3, 3, 4, 4]}
  toy_bow: {name: Toy bow, damage: [1, 1, 1, 2, 2, 2], range: 5}
  bladed_fan: {name: Bladed fan, damage: [2, 2, 3, 3, 4, 4]}
