scenes:
  riddle_door:
    text: The brass face opens its eyes. 'I have two hands and hold nothing. I strike, and leave no bruise.'
    choices:
      - say: Answer it
        answers: [clock, watch, town clock]
        do: [{tell: "'Everyone gets that one,' it says, and swings aside."}, unlock]
        wrong: [{tell: "'No,' it says, and spits a rivet."}, {damage: 1}]
  sphinx:
    text: The sphinx was meant to ask the riddle, but it has run down. A card is tucked under one paw.
    choices:
      - {say: Read the card, once: true, do: [{word: clock, clue: "The sphinx's prompt card says CLOCK."}]}
