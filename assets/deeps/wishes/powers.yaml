# Wishes that give an ability, or answer to a talent or a spell.
conditions:
  wish_fiery_speech:
    name: Fiery Speech
    description: Once a fight, breathe a cone of 3 cells for 1d6+2 fire damage.
    abilities: [wished_oration]
    wish:
      words: A member for the eastern wards wished to set the chamber alight.
      catch: It costs 1 STAMINA, and burns all who are listening.
  wish_other_shoes:
    name: Another's Shoes
    description: Twice a fight, change places with anyone within 6 cells before foes move, and fight on.
    abilities: [wished_swap]
    on_fight_start: [{condition: wished_blistered, for: 1 round}]
    wish:
      words: A prince and a pauper, within the hour. Neither was pleased.
      catch: They never fit. You have −1 in a fight's first round.
  wish_come_hither:
    name: Come Hither
    description: Twice a fight, drag a foe 5 cells towards you, spoil its wind-up, stagger it, and fight on.
    abilities: [wished_beckon]
    on_fight_start: [{pull: 3, to: bearer, who: nearest foe within 8}]
    wish:
      words: A plain man wished to be attractive.
      catch: When a fight begins, the nearest foe is dragged 3 cells towards you, wanted or not.
  wish_homespun:
    name: Homespun
    description: Webs do not hold you. Once a fight, throw one that entangles all round a cell, and fight on.
    traits: [web_walker]
    abilities: [wished_spin]
    on_hurt: [{surface: web, who: bearer}]
    wish:
      words: A weaver wished for more hands. She got the rest of it as well.
      catch: Your wounds leave webs under you, which hold friends, and burn.
  wish_little_peace:
    name: A Little Peace
    description: Once a fight, put all within 2 cells to sleep for 2 rounds. LUCK resists.
    abilities: [wished_hush]
    wish:
      words: A mother of nine, who did not even slow down to throw it.
      catch: That means your friends too.
  wish_loaded_dice:
    name: Loaded Dice
    description: As often as you like, strike at +3 for double damage.
    abilities: [wished_sure_thing]
    wish:
      words: A sailor wished to have all his good luck when he could use it.
      catch: Each try costs 2 LUCK.
      needs: melee
  wish_seven_leagues:
    name: Seven Leagues
    description: Once a fight, leap up to 6 cells. Foes beside where you land take 3 damage and are thrown back.
    abilities: [wished_stride]
    on_fight_start: [{noise: 10}]
    wish:
      words: A postman's. It has been cut down a good deal to fit indoors.
      catch: The boots can be heard 10 steps away when a fight begins.
  wish_encore:
    name: Encore
    description: Each foe that you slay with a blow or a shot renews all that you can use once a fight.
    on_kill: [{renew: true, who: bearer}, {restore: {stamina: 1}, who: bearer}]
    on_ability: [{lose: {stamina: 1}, if: {stamina_at_least: 2}}]
    wish:
      words: A soprano wished that they would never let her stop.
      catch: Each talent or power that you use costs 1 STAMINA, which a kill gives back.
      needs: talent
  wish_flourish:
    name: With a Flourish
    description: When you use a talent or a power, foes within 2 cells are dazzled for this round and the next.
    on_ability: [{condition: dazzled, for: 1 round, who: foes within 2}, {noise: 12}]
    wish:
      words: A juggler wished that somebody would notice.
      catch: There is applause, which is heard 12 steps away.
      needs: talent
  wish_red_ink:
    name: Red Ink
    description: Each wound that you take gives you 2 magic points.
    modifiers: {stamina: -2}
    on_hurt: [{restore: {magic_points: 2}, who: bearer}]
    wish:
      words: A scholar wished to learn something from every mistake.
      catch: You have 2 less STAMINA.
      needs: [spell, magic_points]
  wish_echo:
    name: An Echo
    description: Each spell that you cast also does 2 damage to the nearest foe within 6 cells.
    on_cast: [{damage: 2, kind: force, who: nearest foe within 6}, {noise: 12}]
    wish:
      words: A lecturer wished that his words might carry.
      catch: Your spells are heard 12 steps away.
      needs: spell
  wish_certainty:
    name: Certainty
    description: You cast at +3, and for a round after each spell blows on you do 2 less.
    modifiers: {magic: 3}
    on_cast: [{lose: {stamina: 1}, if: {stamina_at_least: 2}}, {condition: wished_assured, for: 1 round}]
    wish:
      words: An apprentice wished never to be wrong again, and was unbearable within the week.
      catch: Each spell that works costs 1 STAMINA.
      needs: spell

  wished_blistered: {name: Footsore, description: −1 on attack totals., sprite: wish_other_shoes, modifiers: {attack: -1}}
  wished_assured: {name: Quite sure, description: Blows do 2 less., sprite: wish_certainty, modifiers: {protection: 2}}

abilities:
  wished_oration:
    name: Fiery Speech
    description: A cone of 3 cells takes 1d6+2 fire damage, friend and foe.
    sprite: conditions/wish_fiery_speech
    shape: cone
    cost: {stamina: 1}
    uses: 1
    per: fight
    colour: "#ff8a28"
    sound: flame
    do: [{damage: 1d6+2, kind: fire}]
  wished_swap:
    name: Another's Shoes
    description: Change places with a friend or a foe within 6 cells, before foes move, and fight on.
    sprite: conditions/wish_other_shoes
    target: any
    range: 6
    needs_path: true
    swift: true
    fights_on: true
    uses: 2
    per: fight
    colour: "#78b8e8"
    do: [change_places]
  wished_beckon:
    name: Come Hither
    description: Drags a foe up to 5 cells towards you, spoils its wind-up and staggers it. You fight on.
    sprite: conditions/wish_come_hither
    range: 6
    swift: true
    fights_on: true
    uses: 2
    per: fight
    colour: "#e878a8"
    do: [spoil, {pull: 5}, {condition: staggered, for: 1 round}]
  wished_spin:
    name: Homespun
    description: A web entangles all round a cell, for this round and the next. You fight on.
    sprite: conditions/wish_homespun
    shape: burst
    range: 5
    fights_on: true
    uses: 1
    per: fight
    colour: "#e6e2d6"
    do: [{condition: entangled, for: 1 round}, {surface: web}]
  wished_hush:
    name: A Little Peace
    description: All within 2 cells, friend and foe, sleep for 2 rounds. LUCK resists.
    sprite: conditions/wish_little_peace
    target: self
    shape: burst
    size: 2
    resist: luck
    uses: 1
    per: fight
    colour: "#8090e0"
    do: [{condition: asleep, for: 2 rounds}]
  wished_sure_thing:
    name: Loaded Dice
    description: A blow at +3, for double damage.
    sprite: conditions/wish_loaded_dice
    range: 1
    attack: {with: melee, modifier: 3, times: 2}
    cost: {luck: 2}
    colour: "#fcd660"
  wished_stride:
    name: Seven Leagues
    description: Leap up to 6 cells, with no parting blow. Foes beside you take 3 damage, and are thrown back 1 cell.
    sprite: conditions/wish_seven_leagues
    shape: burst
    range: 6
    touches: foes
    moves: true
    needs_path: true
    uses: 1
    per: fight
    colour: "#bc8a52"
    sound: crash
    do: [{damage: 3}, {push: 1}]
