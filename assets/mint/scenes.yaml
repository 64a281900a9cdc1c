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
          - tell: "'North, behind the round door. The ogre has the die that opens it, up the east side, past the bell.'"
          - remember: The ogre in the north-east has the die that opens the vault.
      - say: Ask how to kill a statue
        once: true
        do:
          - tell: "'He has never properly cooled. They keep the cold water up the west side, well away from him.'"
          - remember: Cold water cracks the King. It is kept on the west side.

  mint_coin_heap:
    choices:
      - say: Pick out the gold
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 12}, {change: {description: Brass all through.}}, close]
  mint_strongbox:
    choices:
      - say: Draw your wages
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 40}, {give: stamina_potion}, {change: {description: Open and empty.}}, close]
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

  mint_vault_opens:
    name: The vault
    painting: pages/mint_king
    text: The last bolt draws back, and yellow light falls across the floor. No goblin stays to see more.
  mint_vault_door:
    text: In the middle of the door is a hollow, in the shape of a screaming face.
    choices:
      - say: Set the master die in it
        if: {party_has: master_die}
        once: true
        intent: progress
        do:
          - tell: Wheels begin to turn, slowly, and very loudly. Every goblin left in the Mint knows that sound.
          - {objective: Hold out until the vault opens, rounds: 5}
          - {spawn: tongsman, at: south_door}
          - {spawn: slinger, at: east_door}
          - {spawn: coin_clipper, at: west_door}
          - {after: 2 rounds, then: [{spawn: stoker, at: west_door}, {spawn: oiler, at: south_door}]}
          - {after: 3 rounds, if: bell_rung, spawn: shield_bearer, at: east_door}
          - after: 5 rounds
            then:
              - scene: mint_vault_opens
              - {stance: fleeing, who: room}
              - unlock
          - close
