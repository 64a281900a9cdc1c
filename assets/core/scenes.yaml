# The Director opens these by id when a map has nothing of its own to say. A pack may replace any of them.
scenes:
  lock:
    text: "{self} is locked, and you have no key that fits."
    choices:
      - say: Pick the lock
        if: {has: lock_picks}
        intent: progress
        do:
          - test: locks
            pass: [{tell: "The last ward lifts, with a click like a knuckle."}, unlock]
            fail: [{tell: The pick slips. That is a minute gone.}, linger, {wait: 1 minute}]
      - say: "{friend} casts Open"
        spell: open
        intent: progress
        do: [{tell: The lock turns itself over like a sleeper.}, unlock]
      - say: Force it, and never mind the noise
        intent: risk
        do:
          - test: strength
            modifier: -4
            pass: [{tell: It gives with a crack that rolls away down every passage.}, {unlock: true, forced: true}, {noise: 14}]
            fail: [{tell: "It holds, and booms like a drum."}, {noise: 14}, linger, {wait: 1 minute}]

  water:
    name: Deep water
    text: The water is too deep to wade. {who} will have to swim.
    leave: Stay on this side
    choices:
      - &float
        say: Float across
        if: {condition: levitating}
        intent: progress
        do: [{cure: levitating}, cross]
      - &levitate
        say: "{friend} casts Levitate"
        spell: levitate
        intent: progress
        do: [cross]
      - say: Swim
        intent: progress
        do:
          - test: swim
            pass: [cross]
            fail: [{tell: "{who} goes under, and flounders back to the bank."}, {damage: 1, about: Ducking}]

  pit:
    name: A gap
    text: The floor stops here, and starts again further on. {who} could jump it.
    leave: Stay on this side
    choices:
      - *float
      - *levitate
      - say: Jump
        intent: progress
        do:
          - test: jump
            pass: [cross]
            fail: [{tell: "{who} falls short, and has a long climb back."}, {damage: 1d3, about: Fall}, {wait: 1 minute}]

  fall_into_water:
    do:
      - if: {condition: levitating}
        then: [{tell: "{who} bobs up like a cork, and drifts back to the bank."}]
        else:
          - test: swim
            pass: [{tell: "{who} is back on the bank in two strokes."}]
            fail:
              - tell: "{who} goes under, and comes up a long time later."
              - {damage: 1d3, about: Ducking}
              - {condition: floundering, for: 1 round}

  fall_into_pit:
    do:
      - if: {condition: levitating}
        then: [{tell: "{who} hangs over nothing, and drifts back to the edge."}]
        else:
          - test: climb
            pass: [{tell: "{who} catches the edge, and scrambles out."}]
            fail:
              - tell: "{who} hits a ledge some way down, and has a hard climb back."
              - {damage: 1d6, about: Fall}
              - {condition: floundering, for: 1 round}

  way_out:
    text: This is the way out, and nothing now keeps you.
    leave: Not yet
    choices:
      - {say: Leave the dungeon, intent: progress, do: [depart]}

  retreat:
    text: You have not done what you came for. Leave now, and the adventure ends as a retreat.
    leave: Stay
    choices:
      - {say: "Give up, and leave", intent: leave, do: [depart]}
