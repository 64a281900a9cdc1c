# Wishes about being struck, and about lasting.
conditions:
  wish_last_word:
    name: The Last Word
    description: Whoever lands a blow on you, hand to hand, takes 2 damage.
    on_struck: [{damage: 2, if: {melee: true}}, {noise: 10, who: bearer}]
    wish:
      words: Both halves of a marriage wished for this, on the same afternoon.
      catch: You say it loudly. Each blow on you is heard 10 steps away.
  wish_one_more_chance:
    name: One More Chance
    description: The first time that you would fall, you stay up, with half your STAMINA.
    on_falling:
      - if: {who: bearer, counter: wished_chances, equals: 0}
        then:
          - tell: Somewhere a coin lands on its edge.
          - {increase: wished_chances, who: bearer}
          - {restore: {stamina: half initial stamina}, who: bearer}
          - {lose: {luck: half luck}, who: bearer}
    wish:
      words: Thrown from a cart, by a man with his hands tied.
      catch: It takes half your LUCK.
  wish_grand_exit:
    name: A Grand Exit
    description: When you fall, foes within 2 cells take 6 damage, and friends within 4 regain 4 STAMINA.
    modifiers: {stamina: -2}
    on_falling:
      - if: {who: bearer, not: {condition: wished_spent}}
        then:
          - {condition: wished_spent, for: 10 minutes, who: bearer}
          - {damage: 6, who: foes within 2}
          - {restore: {stamina: 4}, who: friends within 4}
    wish:
      words: An actor wished that they would all be sorry when he was gone.
      catch: You have 2 less STAMINA, and need ten minutes between performances.
      needs: friend
  wish_wallflower:
    name: Wallflower
    description: You see in the dark, and take half damage while no light falls on you.
    traits: [dark_seeing]
    resists: {kind: all, if: {lit: false}, why: The dark takes half of it.}
    on_round: [{condition: wished_shy, for: 1 round, if: {lit: true}}]
    wish:
      words: A girl at her first ball wished that nobody would look at her.
      catch: After a round in the light, you have −1 on attack totals.
  wish_limelight:
    name: Limelight
    description: You light 4 cells with no oil, and foes within 3 cells are dazzled in a fight's first round.
    modifiers: {sneaking: -4}
    every: 5 minutes
    on_tick: &shine [{light: 4, for: 5 minutes}]
    on_fight_start: [{condition: dazzled, for: 1 round, who: foes within 3}]
    wish:
      words: A girl at her first ball wished that everybody would look at her.
      catch: You cannot be shuttered, and have −4 on Sneaking.
      do: *shine
  wish_pillar_of_society:
    name: Pillar of Society
    description: Nothing can push you, and blows on you do 1 less.
    traits: [immovable]
    modifiers: {protection: 1, swim: -4, jump: -4, climb: -4}
    on_fight_start: [{condition: pinned, for: 1 round}]
    wish:
      words: An alderman wished for a statue, and was not clear enough about when.
      catch: You cannot move in a fight's first round, and have −4 on Swim, Jump and Climb.
  wish_salamander:
    name: Salamander
    description: Fire cannot hurt you, and each round of a fight that you end in flames gives you 2 STAMINA.
    ignores: fire
    on_round: [{restore: {stamina: 2}, if: {on_surface: fire}}]
    on_hurt: [{surface: fire, who: bearer}]
    weak_to: cold
    wish:
      words: A cook wished that she could stand the heat.
      catch: Your wounds set the floor under you alight, whatever is on it. Cold does you double damage.
  wish_pay_later:
    name: Pay Later
    description: You begin each fight with 6 more STAMINA.
    on_fight_start: [{condition: wished_credit}]
    on_fight_end: [{cure: wished_credit}, {lose: {stamina: 1}, if: {stamina_at_least: 2}}]
    wish:
      words: Half the nobility of Chalice is living on this one.
      catch: When the fight ends, 7 are collected. You are left at least 1.
  wish_open_book:
    name: Open Book
    description: The intent of every foe in sight shows, even in the dark, and you fight at +1.
    traits: [reads_intents]
    modifiers: {attack: 1}
    on_kill: [{lose: {luck: 1}, who: bearer}]
    wish:
      words: A suitor wished to know what people really thought of him. He lives in the hills now.
      catch: You hear their last thoughts too. Each kill by a blow or a shot costs 1 LUCK.
  wish_thunderhead:
    name: Thunderhead
    description: At the end of each round, lightning does 2 damage to the nearest foe within 2 cells.
    on_round: [{damage: 2, kind: lightning, who: nearest foe within 2}]
    on_fight_start: [{damage: 2, kind: lightning, who: nearest friend within 2}]
    wish:
      words: A poet wished to have a certain atmosphere.
      catch: As a fight begins, it strikes your nearest friend within 2 cells.
      needs: friend
  wish_rainy_day:
    name: Rainy Day
    description: It rains round you in a fight. Fires go out, puddles carry lightning, and foes beside you are chilled.
    weak_to: lightning
    on_fight_start: [{surface: shallow_water, radius: 1}]
    on_round: [{surface: shallow_water, radius: 1}, {condition: chilled, for: 1 round, who: foes within 1}]
    wish:
      words: A farmer's, from the dry year. It has taken a while to come through.
      catch: You stand in the puddle, and lightning does you double damage.
  wish_rude_health:
    name: Rude Health
    description: Poison cannot hurt you, and your wounds wrap all beside you in a gas that does 1 damage a round.
    ignores: poison
    on_hurt: [{surface: gas, who: bearer, radius: 1}]
    wish:
      words: An invalid wished that his illness would go and bother somebody else.
      catch: It spreads, your friends breathe it, and one flame sets it all off.

  wished_spent: {name: Spent, description: Has made one grand exit already., secret: true}
  wished_shy: {name: Shy, description: −1 on attack totals., sprite: wish_wallflower, modifiers: {attack: -1}}
  wished_credit:
    {name: Living on credit, description: +6 STAMINA until the fight ends., sprite: wish_pay_later, modifiers: {stamina: 6}}

counters:
  wished_chances: {each: true, most: 1}
