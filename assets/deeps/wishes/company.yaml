# Wishes about who stands near.
conditions:
  wish_inseparable:
    name: Inseparable
    description: End a round beside friends, and you and they fight at +1 in the next.
    on_round:
      - if: {who: friends within 1}
        then: [{condition: wished_together, for: 1 round}, {condition: wished_together, for: 1 round, who: friends within 1}]
        else: [{condition: wished_lonely, for: 1 round}]
    wish:
      words: Two coins, thrown by one pair of hands.
      catch: End it beside none, and you fight at −1.
      needs: friend
  wish_own_company:
    name: Your Own Company
    description: With no friend within 2 cells when a round begins, you fight at +2.
    on_fight_start: &apart
      - {condition: wished_unhindered, for: 1 round, if: {not: {who: friends within 2}}}
      - {condition: wished_crowded, for: 1 round, if: {who: friends within 1}}
    on_round: *apart
    modifiers: {luck: -1}
    wish:
      words: One of the same two, some years later.
      catch: Beside a friend you fight at −1. Your tests of LUCK are at −1, for there is no one to wish you any.
  wish_not_my_fault:
    name: Not My Fault
    description: When you are wounded within 3 cells of a friend, you regain 2 STAMINA.
    on_hurt:
      - if: {who: friends within 3, stamina_at_least: 2}
        then:
          - {restore: {stamina: 2}, who: bearer}
          - {lose: {stamina: 1}, who: nearest friend within 3, if: {stamina_at_least: 2}}
    wish:
      words: Every prince has wished this, and most have had it arranged.
      catch: The nearest of them loses 1.
      needs: friend
  wish_pointed_finger:
    name: The Pointed Finger
    description: Whoever you hit is blamed for the next round, in which every blow on them does 2 more.
    modifiers: {damage: -1}
    on_hit: [{condition: wished_blamed, for: 1 round}]
    wish:
      words: A magistrate wished always to know who had done it.
      catch: You would rather leave it to others. Your own blows do 1 less.
      needs: friend
  wish_life_and_soul:
    name: Life and Soul
    description: Foes that come within your reach stop, and must fight you. Their blows do 1 less.
    traits: [holds_the_line]
    modifiers: {protection: 1, sneaking: -3}
    on_fight_end: [{noise: 10}]
    wish:
      words: A bore wished that nobody could tear themselves away.
      catch: You have −3 on Sneaking, and tell the story of each fight to all within 10 steps.
      needs: [friend, melee]
  wish_charity:
    name: Charity
    description: Twice a fight, give a friend within 6 cells 5 STAMINA, even one who has fallen, and fight on.
    abilities: [wished_alms]
    wish:
      words: A nurse wished that she could have it instead of them. It is the only one here that shines.
      catch: Each gift costs you 3.
      needs: friend
  wish_following:
    name: A Following
    description: When a fight begins, your shadow gets up and fights beside you until it ends.
    on_fight_start:
      - if: {stamina_at_least: 2}
        then: [{lose: {stamina: 1}}, {spawn: wished_shadow, ally: true}]
    wish:
      words: A prophet wished for just one disciple.
      catch: It takes 1 STAMINA with it each time.

  wished_together: {name: In good company, description: +1 on attack totals., sprite: wish_inseparable, modifiers: {attack: 1}}
  wished_lonely: {name: Lonely, description: −1 on attack totals., sprite: weakened, modifiers: {attack: -1}}
  wished_unhindered: {name: Unhindered, description: +2 on attack totals., sprite: wish_own_company, modifiers: {attack: 2}}
  wished_crowded: {name: Crowded, description: −1 on attack totals., sprite: weakened, modifiers: {attack: -1}}
  wished_blamed: {name: Blamed, description: Blows do 2 more., sprite: wish_pointed_finger, modifiers: {protection: -2}}
  wished_fleeting:
    name: Fleeting
    description: Lies down again when the fight ends.
    sprite: wish_following
    on_fight_end: [{remove: bearer}]

abilities:
  wished_alms:
    name: Charity
    description: A friend within 6 cells regains 5 STAMINA, even if fallen. You fight on.
    sprite: conditions/wish_charity
    target: friend
    range: 6
    only: {not: {within: 0}}
    cost: {stamina: 3}
    fights_on: true
    uses: 2
    per: fight
    colour: "#f8e8a0"
    do: [{restore: {stamina: 5}}]

monsters:
  wished_shadow:
    name: Shadow
    description: It has been watching how you do it.
    sprite: monsters/shadow
    skill: 6
    stamina: 4
    weapon: dagger
    traits: [dark_seeing, mindless]
    conditions: [wished_fleeting]
