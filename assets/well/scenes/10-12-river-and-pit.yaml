scenes:
  # 10
  river:
    name: The river
    painting: pages/well_river
    text: >-
      Four metres of black water, deep enough to close over a dwarf, and going by like a cavalry charge.
      Whoever it takes, it keeps. How will {who} cross?
    leave: Stay on this bank
    choices:
      - &float
        say: Float across
        if: {condition: levitating}
        intent: progress
        do: [{cure: levitating}, cross]
      - say: Haul along the rope
        if: rope_across
        intent: progress
        do:
          - test: swim
            modifier: 2
            pass: [cross]
            fail: &ducking
              - tell: The river drags {who} under and beats them on the stones, but the rope holds.
              - {damage: 1d3, about: Ducking}
      - say: Carry {friend} along the rope
        if: [rope_across, {not: {trait: short}}]
        with: {trait: short}
        intent: progress
        do:
          - test: swim
            modifier: 2
            pass: [{cross: true, who: friend}, cross]
            fail: *ducking
      - say: Ride across on {friend}
        if: [rope_across, {trait: short}]
        with: {not: {trait: short}}
        intent: progress
        do:
          - test: swim
            who: friend
            modifier: 2
            pass: [{tell: "It is agreed that this will never be spoken of."}, {cross: true, who: friend}, cross]
            fail:
              - tell: "{friend} goes under, with {who} standing on top."
              - {damage: 1d3, who: friend, about: Ducking}
      - say: Throw a loop over a rock on the far side
        if: [{party_has: rope}, not rope_across]
        times: 2
        intent: progress
        do:
          - test: thrown
            pass:
              - tell: The loop drops over the rock, and bites. You make your own end fast.
              - &rope_is_fast {then: [{set: rope_across}, {reveal: Rope across the river}]}
            fail: [{tell: "The loop falls short, and comes back heavier for the wetting."}]
      - say: Tie the rope to a rock, and swim the other end over
        if: [{party_has: rope}, not rope_across]
        intent: progress
        do:
          - test: swim
            modifier: -3
            pass:
              - tell: "{who} crawls out on the far beach, and makes the rope fast. It will be easier for the next."
              - *rope_is_fast
              - cross
            fail: *ducking
      - &levitate
        say: "{friend} casts Levitate"
        spell: levitate
        intent: progress
        do: [{tell: "{who} walks across on nothing, trying not to look down."}, cross]
      - say: Swim for it, with no rope
        intent: risk
        do:
          - test: swim
            modifier: -3
            pass: [{tell: "{who} is flung ashore, more or less on purpose."}, cross]
            fail:
              - tell: A hand shows once, where the river goes under the rock.
              - {vanish: true, keys_to: near beach}

  into_the_river:
    do:
      - if: [not rope_across, {not: {condition: levitating}}]
        then:
          - test: swim
            pass: [{tell: "{who} gets an arm round a rock, and is out again."}]
            fail:
              - test: luck
                pass:
                  - tell: The river throws {who} back, much the worse for it.
                  - {damage: 1d6, about: Ducking}
                fail:
                  - tell: A hand shows once, where the river goes under the rock.
                  - {vanish: true, keys_to: near beach}
        else: [{scene: fall_into_water}]

  # 12
  endless_pit:
    name: The endless pit
    painting: pages/well_endless_pit
    text: It is only a metre and a half. {who} has jumped wider puddles, but those had bottoms.
    leave: Stay on this side
    choices:
      - *float
      - say: Jump
        intent: progress
        do:
          - test: jump
            pass: [cross]
            fail:
              - tell: "{who} misses by a finger. The cry goes down and down, and does not stop. It just gets too small to hear."
              - condition: falling
              - close
      - *levitate

  into_the_endless_pit:
    do:
      - if: {not: {condition: levitating}}
        then:
          - test: climb
            pass: [{tell: "{who} catches the edge, and is very quiet for a while."}]
            fail: [{tell: "The cry goes down and down, and does not stop."}, {condition: falling}]
        else: [{scene: fall_into_pit}]

  falling_past:
    name: Still falling
    text: The cry is coming back, from above. Here is {who} again, and here come the walkways.
    leave: Fall for another two minutes
    choices:
      - say: "{friend} swings the rope across"
        if: {party_has: rope}
        with: {}
        intent: progress
        do:
          - test: strength
            who: friend
            modifier: 2
            pass: [{tell: "The rope snaps taut, and {friend} holds on."}, {cure: falling}]
            fail: [{tell: "The rope burns through the hands of {friend}."}]
          - close
      - say: "{friend} makes a grab"
        with: {}
        intent: progress
        do:
          - test: strength
            who: friend
            pass: [{tell: "{friend} gets a fistful of collar, and they land in a heap."}, {cure: falling}]
            fail: [{tell: "{friend} is left holding a button."}]
          - close
      - say: "{friend} casts Levitate"
        spell: levitate
        intent: progress
        do: [{tell: "{who} slows, stops, and steps shakily onto the stone."}, {cure: falling}, close]
      - say: Snatch at the walkway
        intent: progress
        do:
          - test: climb
            pass: [{tell: "{who} hits the walkway with both arms, and stays on it."}, {cure: falling}]
            fail: [{tell: "Stone cracks against knuckles, and is gone."}, {damage: 1, about: Bruises}]
          - close
