# What stands about in many of the Unlit's rooms.
scenes:
  unlit_card:
    text: >-
      'THE KEEPER IS NOT AT HOME. No hawkers, no heroes, no lamps. The shutters are on no account to be
      opened. Persons wishing to wish should wish elsewhere.'
  unlit_cask:
    choices:
      - say: Fill the lanterns
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{refuel: 120}, {change: {description: It rings hollow.}}, close]
  unlit_pennies:
    choices:
      - say: Pick out the gold
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 15}, {change: {description: "Only copper is left, and it goes on muttering."}}, close]
  unlit_creak:
    do:
      - if: {not: {trait: slippered}}
        then: [{tell: "The board under {who} lets out the groan of a lifetime."}, {sound: door_open}, {noise: 10}]
  unlit_bell_wire:
    text: The wire takes {who} across the shins, and the good china comes down.
    do: [{sound: crash}, {damage: 4}, {noise: 10}]
