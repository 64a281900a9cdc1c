# The rooms of the Long Dance that are more than a fight.
counters:
  # Which of three orders the ancestors are in tonight.
  precedence: {most: 3}
  bows:
    most: 4
    on_most:
      - set: precedence_shown
      - {sound: unlock}
      - tell: All four are satisfied, for the first time since they were alive. The music case clicks open.

conditions:
  in_oils:
    name: Done in oils
    description: The next wound that would fell this hero goes to the portrait, and they get back half their STAMINA.
    on_falling:
      - {restore: {stamina: half initial stamina}, who: bearer}
      - {tell: "Somewhere upstairs, a canvas splits from top to bottom."}
      - {cure: in_oils, who: bearer}
  ten_years_older:
    name: Ten years older
    description: Initial STAMINA is 2 lower, until the delve is over.
    sprite: conditions/fatigued
    modifiers: {stamina: -2}

scenes:
  court_notice:
    text: >-
      'MASKS WILL BE WORN. Guests are reminded not to lie down, look at the clocks, or turn their backs on the
      statuary. The chandeliers are not for swinging. Carriages at midnight.'

  # The ancestors' gallery
  court_precedence_set:
    do:
      - roll: {1-2: [{reset: precedence, to: 1}], 3-4: [{reset: precedence, to: 2}], 5-6: [{reset: precedence, to: 3}]}
        secret: true
        about: The order of precedence
  court_peerage:
    text: It falls open at 'Bowing, order of'.
    do:
      - if: {counter: precedence, equals: 1}
        remember: "The Admiral comes straight after the Duchess, sooner than the Poet, and later than the Bishop."
      - if: {counter: precedence, equals: 2}
        remember: "The Bishop comes straight after the Duchess. The Admiral is neither first nor last, and is before the Bishop."
      - if: {counter: precedence, equals: 3}
        remember: "The Duchess will not go before the Poet. The Poet comes straight after the Bishop, and later than the Admiral."
  court_bust_duchess:
    text: She has been carved looking down, so as to save time.
    choices:
      - say: Bow to the Duchess
        if: not precedence_shown
        intent: risk
        do:
          - if:
              any:
                - {all: [{counter: precedence, equals: 1}, {counter: bows, equals: 1}]}
                - {all: [{counter: precedence, equals: 2}, {counter: bows, equals: 2}]}
                - {all: [{counter: precedence, equals: 3}, {counter: bows, equals: 3}]}
            then: [{scene: court_right_bow}]
            else: [{scene: court_wrong_bow}]
          - close
  court_bust_bishop:
    text: He has two fingers raised, as if for a cab.
    choices:
      - say: Bow to the Bishop
        if: not precedence_shown
        intent: risk
        do:
          - if:
              any:
                - {all: [{counter: precedence, equals: 1}, {counter: bows, equals: 0}]}
                - {all: [{counter: precedence, equals: 2}, {counter: bows, equals: 3}]}
                - {all: [{counter: precedence, equals: 3}, {counter: bows, equals: 1}]}
            then: [{scene: court_right_bow}]
            else: [{scene: court_wrong_bow}]
          - close
  court_bust_admiral:
    text: He never saw the sea, but was sick on the lake.
    choices:
      - say: Bow to the Admiral
        if: not precedence_shown
        intent: risk
        do:
          - if:
              any:
                - {all: [{counter: precedence, equals: 1}, {counter: bows, equals: 2}]}
                - {all: [{counter: precedence, equals: 2}, {counter: bows, equals: 1}]}
                - {all: [{counter: precedence, equals: 3}, {counter: bows, equals: 0}]}
            then: [{scene: court_right_bow}]
            else: [{scene: court_wrong_bow}]
          - close
  court_bust_poet:
    text: He is gazing into the distance, where the supper is.
    choices:
      - say: Bow to the Poet
        if: not precedence_shown
        intent: risk
        do:
          - if:
              any:
                - {all: [{counter: precedence, equals: 1}, {counter: bows, equals: 3}]}
                - {all: [{counter: precedence, equals: 2}, {counter: bows, equals: 0}]}
                - {all: [{counter: precedence, equals: 3}, {counter: bows, equals: 2}]}
            then: [{scene: court_right_bow}]
            else: [{scene: court_wrong_bow}]
          - close
  court_right_bow:
    do: [{tell: "The marble head inclines, by about a hair."}, {increase: bows}]
  court_wrong_bow:
    do: [{tell: "{who} is cut dead, and it draws blood. You will have to begin again."}, {damage: 2}, {reset: bows}]
  court_music_case:
    text: It has no keyhole. Four small marble noses are turned up on the lid.
    choices:
      - say: Take what is inside
        if: precedence_shown
        once: true
        intent: progress
        do:
          - tell: It is one sheet of music, torn along the edge. At the bottom, someone has written FINE.
          - give: last_page
          - coins: 25
          - {remember: The last page would let Lady Evermay's dance end.}
          - close

  # The mask room
  court_lend_fox:
    text: Its wearer passes for a guest. Once in a fight, they change places with a foe, who is dazzled.
    choices:
      - {say: Put on the fox, intent: progress, do: [{give: fox_mask, wear: true}, {scene: court_masks_go}, close]}
  court_lend_lion:
    text: Its wearer passes for a guest. Once in a fight, it roars, and throws back all the foes in front.
    choices:
      - {say: Put on the lion, intent: progress, do: [{give: lion_mask, wear: true}, {scene: court_masks_go}, close]}
  court_lend_moon:
    text: Its wearer passes for a guest. Once in a fight, it sends a foe to sleep for 2 rounds.
    choices:
      - {say: Put on the moon, intent: progress, do: [{give: moon_mask, wear: true}, {scene: court_masks_go}, close]}
  court_masks_go:
    do:
      - tell: The other two shut their eyes, and sink through the floor with embarrassment.
      - remove: Fox stand
      - remove: Lion stand
      - remove: Moon stand

  # The studio
  court_easel:
    text: >-
      The brush is waiting in mid-air. A card says that the portrait will take one mortal wound in the
      sitter's place, and that the artist likes to keep a little of the sitter's luck.
    choices:
      - say: Sit for it, and lose 3 LUCK
        once: true
        intent: risk
        if: {in_fight: false}
        do:
          - tell: It takes a minute, and is a speaking likeness. What it says is 'Oh no.'
          - lose: {luck: 3}
          - condition: in_oils
          - change: {sprite: props/court_easel_done, description: Its eyes follow you about anxiously.}
          - close

  # The card room
  court_card_table:
    text: "A pair of gloves is shuffling. 'We don't play for money,' says the slate. 'We have money. We play for youth.'"
    choices:
      - say: Sell ten years for 50 gold pieces (2 STAMINA, for this delve)
        if: {not: {condition: ten_years_older}}
        intent: risk
        do:
          - tell: The gloves count it out, and then take something from behind {who}'s ear. It was the spring in their step.
          - condition: ten_years_older
          - coins: 50
          - close
      - say: Stake ten years against what is in the pot
        if: {not: {condition: ten_years_older}}
        once: true
        intent: risk
        do:
          - test: luck
            modifier: -2
            pass: [{tell: "{who} turns up the queen. The gloves drum their fingers."}, {loot: magic_major}]
            fail: [{tell: "{who} turns up the two of spades, and a grey hair."}, {condition: ten_years_older}]
          - close

  # The dressing room
  court_coachmans_glass:
    text: "He breathes on the inside, and writes: !PLEH"
    choices:
      - say: Break the glass
        once: true
        intent: progress
        deed: noble
        if: {in_fight: false}
        do:
          - {sound: shatter}
          - tell: >-
              'Obliged,' says the coachman, stepping over the frame. 'I only looked to see if my hat was
              straight. Mind out, there's some of you coming.'
          - change: {sprite: props/court_pier_glass_broken, description: There is only board behind it.}
          - reveal: Hobb
          - befriend: Hobb
          - {spawn: reflection, count: 3}
          - close

  # The supper room
  court_supper:
    text: >-
      There is soup, then fish, then a bird. The forks run from a small one on the outside to a great one by
      the plate, and there is a spoon beyond them all. The whole room is waiting to see what you pick up.
    choices:
      - {say: Begin with the great fork, if: not supper_begun, intent: risk, do: [{scene: court_wrong_fork}, close]}
      - {say: Begin with the small fork, if: not supper_begun, intent: risk, do: [{scene: court_wrong_fork}, close]}
      - say: Begin with the spoon
        if: not supper_begun
        intent: risk
        do: [{scene: court_soup}, close]
  court_soup:
    leave: none
    text: So far, so good. But nobody else has started, and the soup is getting cold. The chair at the head is empty.
    do: [{set: supper_begun}]
    choices:
      - {say: Eat it while it is hot, do: [{scene: court_wrong_fork}, close]}
      - say: Rise first, and drink to the hostess
        do:
          - tell: A sigh goes round the table. It is an excellent supper, and has only been kept warm since the old king's time.
          - {restore: {stamina: 8, luck: 1}, who: party}
          - close
      - {say: Take the empty chair, do: [{scene: court_wrong_fork}, close]}
  court_wrong_fork:
    do:
      - set: supper_begun
      - tell: Somebody drops a glass. Under the biggest of the silver covers, the pudding has taken offence.
      - {spawn: blancmange, at: sideboard}

  # The sculpture gallery
  court_tiara:
    text: It lies on a cushion, in the very middle of where they are all not looking.
    choices:
      - say: Take it
        once: true
        intent: progress
        if: {in_fight: false}
        do:
          - tell: Two of the statues have taken their hands from their faces. You did not see them do it.
          - coins: 45
          - loot: magic_minor
          - change: {sprite: props/bare_plinth, description: There is a dent in the cushion.}
          - remove: Weeping statue
          - reveal: Muse
          - close

  # The quadrille
  court_favours:
    choices:
      - say: Take a favour, as a guest may
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 20}, {loot: magic_major}, {change: {description: Only ribbon is left.}}, close]
