conditions:
  merry:
    name: Merry
    description: Everything seems much funnier than it is. No harm done.
  drunk:
    name: Drunk
    description: −2 SKILL for half an hour.
    modifiers: {skill: -2}
  fighting_drunk:
    extends: berserk
    name: Fighting drunk
    on_expire:
      - {condition: passed_out, for: 10 minutes}
  passed_out:
    name: Passed out
    description: Helpless for ten minutes, and nothing will hurry it.
    prevents: [move, act, cast, defend]
    traits: [prone]
    on_expire:
      - {condition: drunk, for: 30 minutes}

  chanting:
    name: Chanting
    description: Cannot stop reading aloud. Someone had better shake them, and soon.
    prevents: [move, act, cast]
    ends_on: [shaking, wound]
    on_expire:
      - tell: The last word is fire, and it fills the room.
      - destroy: [everlasting_candle, candle, golden_chalice, chanting_book]
      - {damage: 1d6, kind: fire, who: room, about: Fireball}
      - noise: 14

  falling:
    name: Falling
    description: Comes past the walkways again every two minutes.
    prevents: [move]
    traits: [absent]
    every: 2 minutes
    on_tick:
      - scene: falling_past
