# Wishes about striking. A condition's description is the boon.
conditions:
  wish_glass_sword:
    name: Glass Sword
    description: Your blows and shots do 2 more.
    modifiers: {damage: 2, protection: -1}
    wish:
      words: A fencing master wished to be all edge. He was, and was swept up afterwards.
      catch: Blows on you do 1 more.
  wish_red_thirst:
    name: Red Thirst
    description: Each foe that you slay with a blow or a shot gives you 3 STAMINA.
    on_kill: [{restore: {stamina: 3}, who: bearer}]
    on_fight_end: [{lose: {stamina: 1}, if: {stamina_at_least: 2}}]
    wish:
      words: A countess wished never to need another dinner. The servants left soon after.
      catch: The end of each fight costs you 1 STAMINA, though never your last.
  wish_warm_hands:
    name: Warm Hands
    description: Your blows are fire, and light oil. Whoever they wound smoulders, for 1 damage this round and next.
    kind: fire
    weak_to: fire
    on_wound: [{condition: wished_smouldering, for: 1 round, if: {melee: true}}]
    wish:
      words: Somebody's grandmother only wanted to get through February.
      catch: Fire does you double damage.
      needs: melee
  wish_golden_touch:
    name: Golden Touch
    description: The next twelve foes that you slay with a blow or a shot each pay you 4 gp.
    on_kill:
      - if: {who: bearer, counter: wished_gildings, at_most: 11}
        then: [{coins: 4 gp, who: bearer}, {increase: wished_gildings, who: bearer}]
    on_hurt: [{take_coins: 1 gp, who: bearer}]
    wish:
      words: This one comes up a great deal. Nobody ever asks how it went for the last man.
      catch: You bleed money. Each wound costs you 1 gp.
  wish_elbow_room:
    name: Elbow Room
    description: Your wounds, hand to hand, throw the foe back 2 cells, into whatever is there.
    on_wound: [{push: 2, from: bearer, if: {melee: true}}]
    on_struck: [{push: 1, who: bearer, from: actor, if: {melee: true}}]
    wish:
      words: Wished from the middle seat of the Salamonis coach.
      catch: Blows that land on you throw you back 1 cell.
      needs: melee
  wish_butter_side_down:
    name: Butter Side Down
    description: Whoever you hit is left standing in oil, and slithers at −2 next round.
    on_hit: [{surface: oil}, {condition: wished_slithering, for: 1 round}]
    on_hurt: [{surface: oil, who: bearer}]
    wish:
      words: A steward wished that everything might go smoothly.
      catch: Your own wounds leave oil under you.
  wish_cold_shoulder:
    name: Cold Shoulder
    description: Whoever you hit is chilled and pinned to the spot for the next round, and water under them freezes.
    modifiers: {damage_die: -1}
    on_hit: [{condition: pinned, for: 1 round}, {condition: chilled, for: 1 round}, {expose: cold}]
    wish:
      words: A duchess wished to be able to stop people with a look. It has worked down to the arm.
      catch: Numb fingers give you −1 on the damage die.
  wish_reputation:
    name: A Reputation
    description: When you slay with a blow or a shot, foes within 2 cells of you flee for a round.
    on_kill: [{condition: afraid, for: 1 round, who: foes within 2}]
    on_fight_start: [{noise: 14}]
    wish:
      words: A younger son wished to be talked about.
      catch: Word gets round. Each fight that you begin is heard 14 steps away.
  wish_early_bird:
    name: Early Bird
    description: You have +3 on attack totals for the first two rounds of a fight.
    modifiers: {attack: -1}
    on_fight_start: [{condition: wished_eager, for: 2 rounds}]
    wish:
      words: A general wished to have it all over by breakfast.
      catch: After that you have −1.
  wish_slow_boil:
    name: Slow Boil
    description: Your wounds do 1 more for each round that the fight has lasted, up to 4.
    on_fight_start: [{reset: wished_temper}, {condition: wished_mild, for: 1 round}]
    on_round: [{increase: wished_temper}]
    on_wound: [{damage: wished_temper of bearer, if: {who: bearer, counter: wished_temper, at_least: 1}}]
    wish:
      words: A curate wished that he could lose his temper, just once, properly.
      catch: You have −3 on attack totals in the first round.
  wish_cornered_rat:
    name: Cornered Rat
    description: While you have 7 STAMINA or less, you fight at +3.
    modifiers: {stamina: -2}
    on_fight_start: &cornered [{condition: wished_cornered, for: 1 round, if: {stamina_at_most: 7}}]
    on_round: *cornered
    wish:
      words: A gambler wished to be at his best when things were at their worst. He has had every chance.
      catch: You have 2 less STAMINA.
  wish_long_memory:
    name: Long Memory
    description: Each wound that you take is a grudge, up to three. Your next wound pays 2 more for each.
    modifiers: {damage_die: -1}
    on_hurt: [{increase: wished_grudges, by: 2, who: bearer}]
    on_wound:
      - if: {who: bearer, counter: wished_grudges, at_least: 1}
        then: [{damage: wished_grudges of bearer}, {reset: wished_grudges, who: bearer}]
    wish:
      words: An aunt wished never to forget a birthday, or anything else.
      catch: Brooding gives you −1 on the damage die.
  wish_tidy_endings:
    name: Tidy Endings
    description: A foe that your blow or shot leaves with 3 STAMINA or less is finished.
    on_wound: [{lose: {stamina: 3}, if: {stamina_at_most: 3}}]
    on_kill: [{condition: wished_tidying, for: 1 round, who: bearer}]
    wish:
      words: A clerk wished that people would not leave things half done.
      catch: You stop to wipe the blade, and have −2 in the round after a kill.
  wish_double_or_quits:
    name: Double or Quits
    description: Roll a die for each hit. On 4 to 6 it does 4 more.
    on_hit:
      - about: Double or quits
        roll:
          1: [{lose: {stamina: 2}, who: bearer}]
          2-3: []
          4-6: [{damage: 4}]
    wish:
      words: The coin for this one was borrowed.
      catch: On a 1, you lose 2 STAMINA.
  wish_unfair_advantage:
    name: Unfair Advantage
    description: Your wounds do 4 more to a foe that is unaware, dazzled, pinned, entangled, staggered or afraid.
    on_wound:
      - if:
          any:
            - {unaware: true}
            - {condition: dazzled}
            - {condition: pinned}
            - {condition: entangled}
            - {condition: staggered}
            - {condition: afraid}
        then: [{damage: 4}]
    modifiers: {luck: -2}
    wish:
      words: A duellist wished for a fair fight, and then thought about it.
      catch: Fortune does not care for it. Your tests of LUCK are at −2.
  wish_two_birds:
    name: Two Birds
    description: Your shots shatter, for 2 damage to the target and to all beside it.
    on_hit: [{ability: wished_splinters, if: {melee: false}}]
    wish:
      words: A poacher wished to save on stones.
      catch: Splinters do not know who your friends are.
      needs: missile
  wish_arms_length:
    name: Arm's Length
    description: Your shots do 1 more, and drive the foe back 2 cells.
    on_hit: [{if: {melee: false}, then: [{damage: 1}, {push: 2, from: bearer}]}]
    on_struck: [{lose: {stamina: 1}, who: bearer, if: {melee: true}}]
    wish:
      words: A bishop wished to love all mankind, from about here.
      catch: Each blow that lands on you, hand to hand, costs 1 more STAMINA.
      needs: missile

  wished_smouldering:
    name: Smouldering
    description: 1 fire damage at the end of each round.
    sprite: burning
    on_round: [{damage: 1, kind: fire}]
  wished_slithering: {name: Slithering, description: −2 on attack totals., sprite: oiled, modifiers: {attack: -2}}
  wished_eager: {name: Eager, description: +4 on attack totals., sprite: wish_early_bird, modifiers: {attack: 4}}
  wished_mild: {name: Mild, description: −3 on attack totals., sprite: wish_slow_boil, modifiers: {attack: -3}}
  wished_cornered: {name: Cornered, description: +3 on attack totals., sprite: wish_cornered_rat, modifiers: {attack: 3}}
  wished_tidying: {name: Tidying up, description: −2 on attack totals., sprite: wish_tidy_endings, modifiers: {attack: -2}}

counters:
  wished_gildings: {each: true, most: 12}
  wished_temper: {each: true, most: 4}
  wished_grudges: {each: true, most: 6}

abilities:
  wished_splinters:
    {name: Splinters, sprite: conditions/wish_two_birds, shape: burst, range: 18, colour: "#c8b060", do: [{damage: 2}]}
