abilities:
  cut_in:
    name: Cut in
    description: A whirl of skirts, and she has changed places with someone.
    sound: twirl
    range: 5
    only: {engaged: false}
    uses: 1
    per: fight
    colour: "#f090b0"
    do: [{damage: 2}, change_places]
  throw_glove:
    name: Glove
    description: It stings, and whoever it hits is the only one whose blows he will notice.
    sound: glove_slap
    range: 6
    recharge: 4 rounds
    fights_on: true
    missile: conditions/called_out
    colour: "#eee6d0"
    do: [{damage: 2}, {condition: called_out, for: 6 rounds}]
  reflect:
    name: Reflect
    description: Somebody steps out of the glass.
    sound: glass_chime
    target: self
    uses: 4
    per: fight
    recharge: 1 round
    colour: "#b8e0f8"
    do: [{spawn: reflection, stamina: 1, who: self}]
  hard_stare:
    name: Hard stare
    description: For 3 rounds, any friend who ends a round beside her victim takes 2.
    sound: tutting
    range: 7
    only: {not: {condition: chaperoned}}
    recharge: 1 round
    colour: "#b070e0"
    do: [{damage: 1}, {condition: chaperoned, for: 3 rounds}]
  skate:
    name: Skate
    description: He goes through everyone on the line, and leaves it waxed.
    sound: skid
    shape: line
    size: 6
    moves: true
    wind_up: 1
    recharge: 1 round
    colour: "#f0d890"
    do: [{damage: 4}, {surface: beeswax, for: 6 rounds}]
  love_dart:
    name: Love dart
    description: Whoever it hits is overcome, and runs away for a round.
    sound: heartstring
    shape: line
    size: 7
    wind_up: 1
    recharge: 1 round
    missile: conditions/bashful
    colour: "#f06080"
    do: [{damage: 3}, {condition: bashful, for: 1 round}]
  sweep_of_train:
    name: Sweep of the train
    description: Nine yards of satin, with lead in the hem.
    sound: twirl
    shape: arc
    size: 5
    touches: foes
    wind_up: 1
    recharge: 1 round
    colour: "#f090b0"
    do: [{damage: 5}, {push: 2}]
  grand_chain:
    name: Take your partners
    description: All who are on the marked floor are swung in to her.
    sound: heartstring
    shape: cone
    size: 6
    touches: foes
    wind_up: 1
    recharge: 2 rounds
    colour: "#fcd660"
    do: [{damage: 4}, {pull: 4}]
  galop:
    name: Galop
    description: She goes down the room, through whoever is in it.
    sound: skid
    shape: line
    size: 6
    touches: foes
    moves: true
    wind_up: 1
    recharge: 1 round
    colour: "#f06080"
    do: [{damage: 6}]
  bring_the_house_down:
    name: Bring the house down
    description: She reaches a note, and a chandelier lets go.
    sound: chandelier_falls
    shape: burst
    range: 8
    touches: foes
    wind_up: 1
    recharge: 1 round
    colour: "#b8e0f8"
    do: [{damage: 6}, {surface: broken_glass, for: 3 rounds}]

  # What the rooms offer.
  swing_chandelier:
    name: Swing the chandelier
    description: It sweeps away from you, and knocks down all in its way. In two rounds it can be swung again.
    sprite: props/court_chandelier
    sound: chandelier_falls
    shape: line
    size: 4
    recharge: 2 rounds
    colour: "#fcd660"
    do: [{damage: 4}, {push: 1}]
  topple_glasses:
    name: Pull out the bottom glass
    description: The whole tower comes down on the far side, and leaves the floor in splinters.
    sprite: props/court_glasses
    sound: shatter
    shape: cone
    size: 3
    uses: 1
    colour: "#b8e0f8"
    do: [{damage: 3}, {surface: broken_glass, for: 5 rounds}, {remove: self}]
  turn_glass:
    name: Show them their faces
    description: All on the far side see what they have come to. They lose their wind-ups, and are dazzled.
    sprite: props/court_pier_glass
    sound: glass_chime
    shape: cone
    size: 5
    uses: 1
    colour: "#d6e0ea"
    do:
      - {damage: 2}
      - spoil
      - {condition: dazzled, for: 2 rounds}
      - {change: {sprite: props/court_pier_glass_broken, description: It has seen enough.}, who: self}
  light_punch:
    name: Light the punch
    description: It is mostly brandy. It pours away from you, burning.
    sprite: props/court_punch
    sound: ignite
    shape: line
    size: 4
    uses: 1
    colour: "#ff8a30"
    do: [{surface: fire}, {change: {description: There is a slice of orange in the bottom.}, who: self}]
  stop_player:
    name: Stop the player
    description: It heals her no more, and if she is within six paces, a hundred years catch up with her.
    sprite: props/court_player
    sound: run_down
    shape: burst
    size: 6
    only: {trait: ageless}
    uses: 1
    colour: "#fcd660"
    do:
      - {damage: 4}
      - {decrease: court_players, who: self}
      - {change: {name: Stopped player, sprite: props/court_player_stopped, description: It looks relieved.}, who: self}

counters:
  court_players: {name: Players, start: 3, most: 3}
  muse_beat: {each: true, most: 3}

conditions:
  coatless:
    name: Coatless
    description: Blows do 1 more.
    modifiers: {protection: -1}
  posing:
    name: Posing
    description: Light turns her to stone. Every third round the candles dip, and she is free.
    on_round:
      - if: {counter: muse_beat, equals: 3}
        # The dark that she made is only now lifting.
        then: [{reset: muse_beat, to: 1}, {condition: stock_still}]
        else:
          - if: {lit: true}
            then: [{increase: muse_beat}, {condition: stock_still, if: {not: {condition: stock_still}}}]
            else: [{reset: muse_beat}, {cure: stock_still}]
      - {if: {counter: muse_beat, equals: 2}, condition: about_to_move, for: 1 round}
      - if: {counter: muse_beat, equals: 3}
        then:
          - tell: The candles dip, and there is a scrape of stone.
          - {darkness: 1, for: 1 round}
          - cure: stock_still
  stock_still:
    name: Stock still
    description: She cannot move or strike, and blows do 2 less.
    sprite: conditions/stone_skinned
    prevents: [move, act]
    modifiers: {protection: 2}
    traits: [recovering]
  about_to_move:
    name: About to move
    description: The candles will dip as this round ends, and in the next she will strike.
  on_his_honour:
    name: On his honour
    description: Blows do 3 less, unless they come from the one whom he has called out.
    modifiers: {protection: 3}
    foiled_by: [called_out]
  called_out:
    name: Called out
    description: This hero's blows do a duellist full harm, but nerves take 1 off their attack totals.
    modifiers: {attack: -1}
    traits: [called_out]
  chaperoned:
    name: Chaperoned
    description: −1 on attack totals, and any friend who ends a round beside this hero takes 2.
    modifiers: {attack: -1}
    on_round: [{damage: 2, who: friends within 1, about: Impropriety}]
  in_time:
    name: In time
    description: +2 on attack totals, while the fiddler plays.
    modifiers: {attack: 2}
  off_key:
    name: Off key
    description: His friends get nothing from his playing.
  well_preserved:
    name: Well preserved
    description: The first time that he is killed, he only swoons.
    on_dying:
      - {restore: {stamina: 1}, who: bearer}
      - {cure: well_preserved, who: bearer}
      - {condition: swooning, for: 1 round, who: bearer}
  swooning:
    name: In a swoon
    description: Blows go through the lace. Any other harm finishes him, or else he gets up as good as new.
    modifiers: {protection: 9}
    prevents: [move, act, cast, defend]
    traits: [prone, recovering]
    on_expire: [{restore: {stamina: all}}, {tell: "{who} sits up, and asks what he has missed."}]
  wobbling:
    name: Wobbling
    description: Whoever strikes it hand to hand bounces two paces off.
    on_struck: [{push: 2, from: bearer, if: {melee: true}}]
  bashful:
    name: Overcome
    description: Can only run away, blushing.
    compels: flight
    ignored_by: [mindless]

surfaces:
  beeswax:
    name: Beeswax
    description: A move that ends on it slips a pace further, and whatever is pushed slides across it. It burns.
    colour: "#a48c58"
    slides: true
    ignored_by: [flying, sure_footed]
    becomes: {fire: fire}
  broken_glass:
    name: Broken glass
    description: 2 damage to whoever steps or is pushed into it.
    colour: "#b8e0f8"
    lasts: 5 rounds
    ignored_by: [flying, sure_footed]
    on_enter: [{damage: 2}]
