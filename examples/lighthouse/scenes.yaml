scenes:
  chandlery:
    text: "'Moths,' says the chandler. 'I told him to keep the lamp small. Buying, or only dripping?'"
    choices:
      - {say: Buy eyebright, price: 1 gp, times: 3, do: [{give: eyebright}]}
      - {say: Buy a meal, price: 5 sp, do: [{give: meal}]}
      - say: Ask about the door
        once: true
        do: [{tell: "'It only knows the one riddle. I sell the answer by the dozen.'"}]

  riddle:
    name: The talking door
    text: "The knocker clears its throat. 'Tall when I am young, short when I am old. What am I?'"
    leave: Think about it
    choices:
      - say: A lighthouse keeper
        once: true
        do: &wrong
          - tell: The knocker raps {who} on the knuckles.
          - damage: 1
      - say: A wave
        once: true
        do: *wrong
      - say: A candle
        do:
          - tell: "'Everyone gets it,' says the knocker, and draws its own bolt."
          - unlock

  great_lamp:
    text: Brass and glass, and taller than you are.
    choices:
      - say: Fill it and light it
        if: [{party_has: lamp_oil}, not lamp_lit]
        do:
          - destroy: lamp_oil
          - change: {sprite: great_lamp_lit, description: It hurts to look at.}
          - reveal: beam
          - tell: The wick catches, and a bar of light swings out over the sea.
          - set: lamp_lit
          - close
