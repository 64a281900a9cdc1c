shops:
  mint_stall:
    text: "'All stolen,' says {self}, hopefully."
    stock:
      - {item: oil_flask, price: 3, limit: 3}
      - {item: quench_flask, price: 4, limit: 2}
      - {item: meal, price: 1, limit: 3}
      - {item: stamina_potion, price: 15, limit: 2}
    buys: [weapons, armour]

scenes:
  mint_fence:
    text: "'Visitors,' says {self}. 'Mind the holes. We never had railings: they came out of the wages.'"
    choices:
      - {say: See what he has, do: [{shop: mint_stall}]}
      - say: Ask the way to the King
        once: true
        do:
          - tell: "'Down, and down again. Every floor goes round in a ring, so if you don't like a door, try the other.'"
      - say: Ask how to kill a statue
        once: true
        do:
          - tell: "'He has never properly cooled. If you find any cold water, keep it for him.'"
          - remember: Cold water cracks the King.

  mint_coin_heap:
    choices:
      - say: Pick out the gold
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 12}, {change: {description: Brass all through.}}, close]
  mint_notices:
    text: >-
      'Employees falling into the pits will be docked for the time spent falling.' 'The bell is NOT for
      tea.' 'Water is forbidden in the Presence.' And, in another hand: 'RAILINGS NOW.'
  mint_ledgers:
    text: >-
      Three hundred years of takings, in a beautiful hand. Under Outgoings there is a single entry: 'One
      king, to be kept warm. On no account let him get wet.'

  mint_tea:
    text: It has been stewing since the King sat down, and would take the plating off a spoon.
    choices:
      - say: Pass the ladle round
        once: true
        intent: recover
        if: {in_fight: false}
        do:
          - {restore: {stamina: 8, luck: 3, magic_points: all}, who: party}
          - change: {description: Nothing is left but leaves.}
          - close
  mint_oil_vat:
    choices:
      - say: Fill the lanterns
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{refuel: 300}, {change: {description: Only sludge is left.}}, close]

  mint_barrel_bursts:
    text: The barrel bursts!
    do: [{surface: fire, radius: 1}]
  mint_coal_catches:
    text: The coal goes up with a roar.
    do: [{surface: fire, radius: 1}]
  # The wound is dealt by the ability that lets the cart go, so that it can be previewed.
  mint_cart_hits:
    text: "The cart flings {who} off the rails."
  mint_cart_falls:
    text: The cart tips over the edge. It is a long time spending itself.
  mint_press:
    text: The press comes down on {who}.
    do: [{sound: stamp}, {damage: 6}]
