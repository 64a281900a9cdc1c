# The rooms of the Unlit that are more than a fight.
monsters:
  jar_girl:
    name: Tansy
    proper: true
    sprite: monsters/stray_child
    description: She smells of quince, and has ninety years of running about to catch up on.
    lore: Her mother wished that nothing should ever happen to her, and nothing has.
    skill: 7
    stamina: 8
    weapon: pickled_onions
    light: 2
    behaviour: peaceful
    scene: unlit_tansy
    remarks:
      - {tell: "'Is this outside?' says {self}. 'I thought that it would be bigger.'"}
      - {tell: "'Does that hurt?' says {self}, enviously.", if: {wounded: true}}
      - {tell: "'That's him,' whispers {self}. 'He did put air holes in. I'll say that.'", if: {present: wish_keeper}}

weapons:
  pickled_onions: {name: Pickled onions, damage: [1, 1, 1, 2, 2, 2], range: 5}

items:
  lamp_pole:
    name: Lamplighter's pole
    description: Once in a fight, it sets fire to a foe four paces off, and leaves a light burning there.
    sprite: items/staff
    value: 20
    abilities: [light_up]
  felt_slippers:
    name: Felt slippers
    description: Their wearer strikes the unwary for 3 more, has Sneaking 4 higher, and never makes a board creak.
    value: 20
    traits: [slippered]
    worn: {sneaking: 4}
    on_hit: [{damage: 3, if: {unaware: true}}]
  perfect_afternoon:
    name: A perfect afternoon
    description: Once on each floor, the lid comes off, and whatever shuns the light within 3 paces takes 5.
    sprite: items/noon_honey
    value: 20
    abilities: [let_out_afternoon]

abilities:
  light_up:
    name: Light up
    description: A small flame on a long pole.
    sprite: items/staff
    sound: ignite
    range: 4
    uses: 1
    per: fight
    colour: "#ffaa38"
    do: [{damage: 3, kind: fire}, {light: 2, for: 3 rounds}]
  let_out_afternoon:
    name: Let out the afternoon
    description: Sun, bees and cut grass. It burns whatever shuns the light.
    sprite: items/noon_honey
    sound: daylight
    target: self
    shape: burst
    size: 3
    only: {trait: shy}
    uses: 1
    per: floor
    colour: "#fff4d0"
    do: [{damage: 5, kind: light}, {light: 5, for: 5 rounds, who: self}]

counters:
  # Which tray holds the first penny: 1 is IN, 2 is PENDING and 3 is NEVER.
  silent_tray: {most: 3}
  quiet_rounds:
    most: 4
    on_most:
      - set: box_open
      - {sound: unlock}
      - tell: "'Thank you,' breathes the box, and opens."
      - {change: {sprite: props/black_chest_open, description: The ear is asleep.}, who: Listening box}

scenes:
  # The dead letter office
  unlit_penny_set:
    do:
      - roll: {1-2: [{reset: silent_tray, to: 1}], 3-4: [{reset: silent_tray, to: 2}], 5-6: [{reset: silent_tray, to: 3}]}
        secret: true
        about: Which tray holds the first penny
  unlit_in_tray:
    text: One penny lies on top, green with age.
    choices:
      - say: Listen to it
        do:
          - if: {lit: true}
            then: [{scene: unlit_flame_mutters}]
            else: [{if: {counter: silent_tray, equals: 1}, then: [{scene: unlit_splash}], else: [{tell: "'A dog,' it whispers. 'A big one.'"}]}]
      - say: Take it
        intent: risk
        do: [{if: {counter: silent_tray, equals: 1}, then: [{scene: unlit_first_penny}], else: [{scene: unlit_wrong_penny}]}]
  unlit_pending_tray:
    text: One penny lies on top, green with age.
    choices:
      - say: Listen to it
        do:
          - if: {lit: true}
            then: [{scene: unlit_flame_mutters}]
            else: [{if: {counter: silent_tray, equals: 2}, then: [{scene: unlit_splash}], else: [{tell: "'Let Towser come home,' it whispers."}]}]
      - say: Take it
        intent: risk
        do: [{if: {counter: silent_tray, equals: 2}, then: [{scene: unlit_first_penny}], else: [{scene: unlit_wrong_penny}]}]
  unlit_never_tray:
    text: One penny lies on top, green with age.
    choices:
      - say: Listen to it
        do:
          - if: {lit: true}
            then: [{scene: unlit_flame_mutters}]
            else: [{if: {counter: silent_tray, equals: 3}, then: [{scene: unlit_splash}], else: [{tell: "'A puppy,' it whispers. 'I would walk it.'"}]}]
      - say: Take it
        intent: risk
        do: [{if: {counter: silent_tray, equals: 3}, then: [{scene: unlit_first_penny}], else: [{scene: unlit_wrong_penny}]}]
  unlit_flame_mutters:
    do: [{tell: "{who} can hear nothing over the fluttering of the flame. It would have to be quite dark."}]
  unlit_splash:
    do: [{tell: "It asks for nothing. There is only a splash, a long time ago, and a child laughing."}]
  unlit_first_penny:
    name: The first penny
    painting: pages/unlit_penny
    text: >-
      It weighs less than the others, by one wish. Somebody threw it in on the day that the well was dug,
      just to hear the splash, and it is the only thing that has ever come down here without wanting
      something. It is still good for one.
    do: [{give: first_penny}, {remember: The first penny has never been wished on.}, {scene: unlit_trays_go}]
  unlit_wrong_penny:
    do:
      - tell: It is warm, and then it is granted. The trays slide into the wall, and something starts to growl.
      - {spawn: moonless_hound, count: 2}
      - scene: unlit_trays_go
  unlit_trays_go:
    do: [{remove: In tray}, {remove: Pending tray}, {remove: Never tray}]

  # The still room
  unlit_jar:
    choices:
      - say: Get the lid off
        once: true
        intent: progress
        deed: noble
        do:
          - set: jar_opened
          - tell: >-
              'Mother wished that nothing should ever happen to me,' says the girl, climbing out. She has
              been pickled so long that she shines. 'Are you going somewhere dangerous? Can I come?'
          - change: {sprite: props/unlit_jar_open, description: There is a tally inside the glass. It goes all the way round.}
          - reveal: Tansy
          - befriend: Tansy
          - close
  unlit_tansy:
    text: "{self} is looking at a bruise, with pride."
    choices:
      - {say: Bring her along, if: {who: self, companion: false}, do: [{befriend: self}, close]}
      - {say: Tell her to wait here, if: {who: self, companion: true}, intent: leave, do: [{dismiss: self}, close]}

  # The cloakroom
  unlit_lend_pole:
    text: "The label says: 'One lamplighter's pole. Once in a fight, sets fire to a foe at four paces.'"
    choices:
      - {say: Claim it with the ticket, intent: progress, do: [{give: lamp_pole}, {scene: unlit_ticket_spent}]}
  unlit_lend_slippers:
    text: "The label says: 'One pair slippers, felt. Never a creak. Good for creeping up on people, who then take 3 more.'"
    choices:
      - {say: Claim it with the ticket, intent: progress, do: [{give: felt_slippers, wear: true}, {scene: unlit_ticket_spent}]}
  unlit_lend_afternoon:
    text: "The label says: 'One afternoon, perfect. Open once on each floor. Keep away from the staff.'"
    choices:
      - {say: Claim it with the ticket, intent: progress, do: [{give: perfect_afternoon}, {scene: unlit_ticket_spent}]}
  unlit_ticket_spent:
    do:
      - tell: A long grey hand takes the ticket, and then, reproachfully, the other two parcels.
      - remove: Long parcel
      - remove: Soft parcel
      - remove: Warm parcel
      - close

  # Complaints
  unlit_letterbox:
    text: There is one form left, and a pencil on a string. Whatever you ask for, you will get, and be sorry.
    choices:
      - say: Wish for more light
        if: not wish_posted
        intent: risk
        do:
          - set: wish_posted
          - tell: Oil pours out of the slot, enough to fill every lantern. The smell brings admirers.
          - refuel: 400
          - {spawn: wick_moth, count: 3}
          - close
      - say: Wish to be rich
        if: not wish_posted
        intent: risk
        do:
          - set: wish_posted
          - {sound: coin_shower}
          - tell: It arrives all at once, from a height, on {who}.
          - coins: 75
          - {damage: 5}
          - {noise: 16}
          - close
      - say: Wish to be harder to kill
        if: not wish_posted
        intent: risk
        do:
          - set: wish_posted
          - tell: A cottage door is fitted to {who}, somewhere inside. It is very safe, and sticks in wet weather.
          - condition: housebound
          - close

  # The night nursery
  unlit_cot:
    text: You would wake as good as new. But the lamp will burn all the while, for no one here dares sleep without it.
    choices:
      - say: All lie down, for 150 measures of oil
        once: true
        intent: recover
        if: {in_fight: false}
        do:
          - drain_oil: 150
          - tell: It is everything that was asked for. Somebody has tucked you in, with very long fingers.
          - {restore: {stamina: all, luck: 2, magic_points: all}, who: party}
          - change: {description: It has been slept in.}
          - close

  # The creaking gallery
  unlit_linen_chest:
    choices:
      - say: Lift the lid, gently
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 40}, {loot: magic_major}, {change: {sprite: props/chest_open, description: Lavender.}}, close]

  # The quiet room
  unlit_listening_box:
    text: "Round the ear is written: 'I open for one thing, if you can keep it up. Name it, and it is gone.'"
    leave: Step back
    do: [{set: box_listening}, {reset: quiet_rounds}]
    choices:
      - say: Tell it the answer
        if: not box_open
        answers: [silence, quiet, hush]
        do:
          - tell: >-
              'Quite right,' says the box, 'and now look what you have done to it. Try again, with your
              mouth shut.' The word goes round the room, and comes back with legs.
          - spawn: echo
          - close
        wrong: [{tell: The ear folds itself up until you have finished.}]
      - say: Take what is inside
        if: box_open
        once: true
        intent: progress
        do: [{coins: 25}, {loot: magic_major}, close]
  unlit_box_listens:
    do:
      - if: [box_listening, not box_open, {in_fight: false}, {within: 3}]
        then:
          - {if: {counter: quiet_rounds, equals: 1}, tell: The ear leans towards you. It seems to like what it hears.}
          - increase: quiet_rounds
        else: [{reset: quiet_rounds}]

  # The withdrawing room
  unlit_caddy:
    choices:
      - say: Help yourself
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 30}, {loot: magic_minor}, {change: {description: Nothing is left but the spoon.}}, close]

conditions:
  housebound:
    name: Housebound
    description: Blows do 1 less, but attack totals are 1 lower.
    sprite: conditions/shut_in
    modifiers: {protection: 1, attack: -1}
