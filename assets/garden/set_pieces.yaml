# The rooms of the Drowned Garden that are more than a fight.
items:
  golden_pippin:
    name: Golden pippin
    description: It restores 4 STAMINA, or a greengrocer would give 5 gold pieces for it.
    say: Eat
    stack: true
    value: 5
    do: [{restore: {stamina: 4}}]
  first_frost:
    name: The first frost
    description: A corked bottle, with ferns on the inside. It has been kept from the Gardener for sixty years.
    sprite: items/bottled_winter
    stays: true
  long_hoe:
    name: Long hoe
    description: Once in a fight, it takes the legs from under a row of foes.
    value: 20
    abilities: [hoe_a_row]
  watering_can:
    name: Watering can
    description: Once in a fight, it brings on a friend, who is at +2 to hit and to wound for 2 rounds.
    value: 20
    abilities: [water_a_friend]
  ball_of_twine:
    name: Ball of twine
    description: Once in a fight, it ties up all the foes round one spot.
    value: 20
    abilities: [tie_in]

abilities:
  hoe_a_row:
    name: Hoe a row
    description: Each foe in a line of three takes 3, and loses its next move.
    sprite: items/long_hoe
    sound: scythe
    shape: line
    size: 3
    touches: foes
    uses: 1
    per: fight
    colour: "#8896ae"
    do: [{damage: 3}, {condition: staggered, for: 1 round}]
  water_a_friend:
    name: Water a friend
    description: They regain 2 STAMINA, and are at +2 to hit and to wound for 2 rounds.
    sprite: items/watering_can
    sound: sprinkle
    target: friend
    range: 3
    uses: 1
    per: fight
    if: {in_fight: true}
    colour: "#7ea050"
    do: [{restore: {stamina: 2}}, {condition: brought_on, for: 2 rounds}]
  tie_in:
    name: Tie in
    description: They stay put, at −2, for 2 rounds.
    sprite: items/ball_of_twine
    missile: items/ball_of_twine
    sound: twang
    shape: burst
    range: 5
    touches: foes
    uses: 1
    per: fight
    colour: "#bc8a52"
    do: [{condition: entangled, for: 2 rounds}]

conditions:
  stuffed:
    name: Stuffed
    description: −2 on attack totals, until a fight has worked it off.
    sprite: items/meal
    modifiers: {attack: -2}
    on_fight_end: [{cure: stuffed}]
  oak_graft:
    name: Part oak
    description: Blows do 1 less, but fire and lightning do double.
    sprite: conditions/stone_skinned
    modifiers: {protection: 1}
    weak_to: [fire, lightning]
  briar_graft:
    name: Part briar
    description: Blows do 1 more, but LUCK is 2 lower.
    sprite: conditions/brought_on
    modifiers: {damage: 1, luck: -2}
  reed_graft:
    name: Hollow
    description: Strength and Swim are 3 higher, and there is room for any amount of dinner.
    sprite: conditions/hollow
    modifiers: {strength: 3, swim: 3}

counters:
  small_can: {most: 3}
  big_can: {most: 5}
  pippins_picked: {most: 4}

scenes:
  garden_notice:
    text: >-
      'VISITORS ARE ASKED to shut the sluices, to mind the rakes, and not to lean on the roller. Do not kick
      the bees. Everything in this garden is edible, and so are you.'

  # The grafting bench
  garden_grafting:
    text: >-
      The knife is clean, and there is wax enough for one. It will cost 4 STAMINA, and will take for as long as
      you are in the garden.
    choices:
      - say: "Graft on oak: blows do 1 less, but fire and lightning do double"
        if: [not graft_taken, {stamina_at_least: 5}]
        intent: risk
        do: [{condition: oak_graft}, {scene: garden_grafted}, close]
      - say: "Graft on briar: your blows do 1 more, but LUCK is 2 lower"
        if: [not graft_taken, {stamina_at_least: 5}]
        intent: risk
        do: [{condition: briar_graft}, {scene: garden_grafted}, close]
      - say: "Graft on reed: you are hollow, with Strength and Swim 3 higher"
        if: [not graft_taken, {stamina_at_least: 5}]
        intent: risk
        do: [{condition: reed_graft}, {scene: garden_grafted}, close]
  garden_grafted:
    do:
      - set: graft_taken
      - {lose: {stamina: 4}, about: The knife}
      - tell: It stings, and then it itches, and then {who} feels a strong wish to face south.
      - change: {description: The wax is all gone.}

  # The dry corner
  garden_winter_rose:
    name: The winter rose
    painting: pages/garden_rose
    text: >-
      It is the only thing here that has been left to go thirsty, and it has one bud, shut tight round something
      that glitters. The label says: 'FOUR PINTS EXACTLY, at one go.' By the pump stand two cans, with no marks
      on them. One holds three pints, and the other five.
    choices:
      - say: Fill the small can ({small_can} of 3)
        if: [not rose_watered, {counter: small_can, at_most: 2}]
        do: [{sound: sprinkle}, {reset: small_can, to: 3}, {scene: garden_cans}]
      - say: Fill the big can ({big_can} of 5)
        if: [not rose_watered, {counter: big_can, at_most: 4}]
        do: [{sound: sprinkle}, {reset: big_can, to: 5}, {scene: garden_cans}]
      - say: Pour the small into the big
        if: [not rose_watered, {counter: small_can, at_least: 1}, {counter: big_can, at_most: 4}]
        do: [{scene: garden_pint_up}, {scene: garden_pint_up}, {scene: garden_pint_up}, {scene: garden_cans}]
      - say: Pour the big into the small
        if: [not rose_watered, {counter: big_can, at_least: 1}, {counter: small_can, at_most: 2}]
        do: [{scene: garden_pint_down}, {scene: garden_pint_down}, {scene: garden_pint_down}, {scene: garden_cans}]
      - say: Empty the small can
        if: [not rose_watered, {counter: small_can, at_least: 1}]
        do: [{reset: small_can}, {scene: garden_cans}]
      - say: Empty the big can
        if: [not rose_watered, {counter: big_can, at_least: 1}, {not: {counter: big_can, equals: 4}}]
        do: [{reset: big_can}, {scene: garden_cans}]
      - say: Give the rose its four pints
        if: [not rose_watered, {counter: big_can, equals: 4}]
        intent: progress
        do:
          - set: rose_watered
          - {sound: freeze}
          - tell: The bud opens, and your breath smokes. In the heart of it is a little bottle, too cold to hold for long.
          - give: first_frost
          - loot: magic_minor
          - remember: The first frost is for the Gardener. Uncork it when you meet her.
          - change: {description: "It is in flower, and white with rime."}
  garden_pint_up:
    do: [{if: [{counter: small_can, at_least: 1}, {counter: big_can, at_most: 4}], then: [{decrease: small_can}, {increase: big_can}]}]
  garden_pint_down:
    do: [{if: [{counter: big_can, at_least: 1}, {counter: small_can, at_most: 2}], then: [{decrease: big_can}, {increase: small_can}]}]
  garden_cans:
    do: [{tell: "The small can holds {small_can}, and the big can {big_can}."}]

  # The lock
  garden_lock_wheel:
    text: It would let the moat into the sunken bed. Anything that is lying there would have to swim.
    choices:
      - say: Turn the wheel
        once: true
        intent: progress
        do:
          - {sound: sluice_roar}
          - tell: The moat gets up, crosses the room, and lies down again.
          - {ground: floor, at: lock_moat}
          - {ground: water, at: sunken_bed}
          - {noise: 8}
          - close
  garden_island_chest:
    choices:
      - say: Open it
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{coins: 30}, {loot: magic_major}, {change: {sprite: props/chest_open, description: There is a newt in it.}}, close]

  # The seed bed
  garden_scarecrow:
    text: "'I don't want to alarm you,' says the scarecrow, 'though it is what I am for. Would you scratch my nose?'"
    choices:
      - say: Cut him down
        intent: progress
        deed: noble
        do:
          - set: hodge_freed
          - tell: He comes down all in one piece, like a gate. 'Hodge,' he says. 'I only wanted an apple.'
          - reveal: Hodge
          - befriend: Hodge
          - remove: self
          - close

  # The tool shed
  garden_lend_hoe:
    text: "The label says: 'HOE. Once in a fight, takes the legs from a row of three. Put back clean.'"
    choices:
      - {say: Sign for it, intent: progress, do: [{give: long_hoe}, {scene: garden_shed_shuts}]}
  garden_lend_can:
    text: "The label says: 'CAN. Once in a fight, brings on a friend by 2, to hit and to wound. Not for the gnome.'"
    choices:
      - {say: Sign for it, intent: progress, do: [{give: watering_can}, {scene: garden_shed_shuts}]}
  garden_lend_twine:
    text: "The label says: 'TWINE. Once in a fight, ties up whatever is straggling. Save the ends.'"
    choices:
      - {say: Sign for it, intent: progress, do: [{give: ball_of_twine}, {scene: garden_shed_shuts}]}
  garden_shed_shuts:
    do:
      - tell: The ivy reads your signature, and closes over the other two.
      - remove: Hoe
      - remove: Can
      - remove: Twine
      - close

  # The harvest supper
  garden_supper:
    text: It is still hot. You would rise from it as good as new, but in no state to fight.
    choices:
      - say: "Pick at it: all regain 3 STAMINA"
        if: [not supper_eaten, {in_fight: false}]
        intent: recover
        do:
          - set: supper_eaten
          - tell: The dishes are whisked away, with a sniff.
          - {restore: {stamina: 3}, who: party}
          - close
      - say: "Do it justice: all regain everything, and are at −2 in the next fight"
        if: [not supper_eaten, {in_fight: false}]
        intent: risk
        do:
          - set: supper_eaten
          - tell: There is a point, some way into the third pie, at which you understand her.
          - {restore: {stamina: all, luck: 1, magic_points: all}, who: party}
          - {condition: stuffed, who: party}
          - close

  # The orchard
  garden_pippin_tree:
    text: Four pippins hang on it, each higher than the last. The heap at its foot is breathing.
    choices:
      - say: Pick the lowest
        if: [{in_fight: false}, {counter: pippins_picked, equals: 0}]
        intent: progress
        do: [{increase: pippins_picked}, {give: golden_pippin}, {tell: The heap turns over.}]
      - say: Reach for another
        if: [{in_fight: false}, {counter: pippins_picked, at_least: 1, at_most: 2}]
        intent: risk
        do:
          - increase: pippins_picked
          - give: golden_pippin
          - {test: sneaking, modifier: 2, pass: [{tell: The heap mutters.}], fail: [{scene: garden_scrumped}, close]}
      - say: Climb for the last, and whatever is in the magpie's nest
        if: [{in_fight: false}, {counter: pippins_picked, equals: 3}]
        intent: risk
        do:
          - increase: pippins_picked
          - give: golden_pippin
          - loot: magic_major
          - {test: climb, modifier: -1, fail: [{damage: 3}, {scene: garden_scrumped}]}
          - close
  garden_scrumped:
    do:
      - if: not heap_woken
        then:
          - set: heap_woken
          - tell: A branch cracks. The heap opens one eye, and then finds the other.
          - remove: Sleeping heap
          - {spawn: compost_heap, at: orchard_heap}
          - {spawn: midges, at: orchard_heap}
