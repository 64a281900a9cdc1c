monsters:
  seedswoman:
    name: Mrs Dodman
    proper: true
    description: A snail, with a shop in the back. She set out to complain in the first wet spring, and is making good time.
    skill: 5
    stamina: 8
    light: 2
    behaviour: peaceful
    scene: garden_dodman
  hodge:
    name: Hodge
    proper: true
    description: He came down for a few apples, and was found a position.
    lore: Eleven years on a pole have left him with a fine command of the sudden noise.
    skill: 7
    stamina: 9
    weapon: club
    behaviour: peaceful
    scene: garden_hodge
    abilities: [boo]
    remarks:
      - {tell: "'Eleven years,' says {self}, 'and do you know, I never saw one crow.'"}
      - {tell: "'Stuff it with straw,' says {self}. 'You get used to it.'", if: {wounded: true}}
      - {tell: "'Don't say you're peckish,' whispers {self}. 'Whatever you do.'", if: {present: gardener}}

abilities:
  boo:
    name: Boo
    description: A foe jumps back two paces, and forgets what it was about to do.
    sprite: spells/fear
    range: 3
    uses: 1
    per: fight
    colour: "#fcd660"
    do: [spoil, {push: 2}]

shops:
  dodmans_stock:
    text: "'It's all fresh,' says {self}. 'It was when I set out.'"
    stock:
      - {item: golden_pippin, price: 12, limit: 2}
      - {item: oil_flask, price: 6, limit: 2}
      - {item: hedge_seed, price: 15, limit: 1}
      - {item: stamina_potion, price: 15, limit: 2}
    buys: [weapons, armour]

scenes:
  garden_dodman:
    text: "'Don't rush me,' says {self}. One eye arrives, and then the other."
    choices:
      - {say: See what she has, do: [{shop: dodmans_stock}]}
      - say: Ask whose garden this is
        once: true
        do:
          - tell: >-
              'She had five children, the year that the rain failed, and in the spring she had none. So it
              was a good wish, dear. It was the best that ever came down. Only nobody has told her when.'
      - say: Ask how she might be stopped
        once: true
        do:
          - tell: >-
              'She drinks through her feet, so pull her plugs. And she dreads a frost. Or you could clear your
              plate, all three courses. It's never been done. You'd want to be strong, and hollow.'
          - remember: The Gardener heals in water, and dreads frost. A very strong hero might clear her plate.
  garden_hodge:
    text: "{self} is practising putting his arms down."
    choices:
      - {say: Bring him along, if: {who: self, companion: false}, do: [{befriend: self}, close]}
      - {say: Tell him to wait here, if: {who: self, companion: true}, intent: leave, do: [{dismiss: self}, close]}

  garden_gardener:
    name: The Gardener
    painting: pages/garden_gardener
    text: >-
      She straightens up, and goes on straightening. There is a wren's nest in her collarbone. 'Look at you,'
      she says. 'Skin and bone.' A table is laid among the roots, for five, with very small spoons. 'Nobody
      goes hungry here. Nobody goes at all, till they've finished.'
    choices:
      - say: Tell her that everyone has had enough
        if: not gardener_vexed
        intent: progress
        do: [{scene: garden_vexed}, close]
      - say: Uncork the first frost
        if: [not gardener_vexed, {party_has: first_frost}]
        intent: progress
        do:
          - {take: first_frost, who: party}
          - {sound: freeze}
          - tell: It goes over the beds like a held breath. Half her leaves turn black, and she reaches for the scythe.
          - {lose: {stamina: quarter stamina}, who: self, about: Frost}
          - scene: garden_vexed
          - close
      - say: Try to finish all three courses, starting with the soup
        if: [not gardener_vexed, {counter: courses_eaten, equals: 0}]
        intent: risk
        do:
          - test: strength
            pass: [{increase: courses_eaten}, {tell: "It comes in a horse trough. {who} gets to the pattern on the bottom."}]
            fail: [{scene: garden_beaten}, close]
      - say: Go on to the stuffed marrow
        if: [not gardener_vexed, {counter: courses_eaten, equals: 1}]
        intent: risk
        do:
          - test: strength
            modifier: -1
            pass: [{increase: courses_eaten}, {tell: "It is stuffed with another marrow. A buckle gives way, and {who} goes on."}]
            fail: [{scene: garden_beaten}, close]
      - say: Face the rhubarb pudding
        if: [not gardener_vexed, {counter: courses_eaten, equals: 2}]
        intent: risk
        do:
          - test: strength
            modifier: -3
            pass:
              - tell: >-
                  {who} lays down the spoon, and says, 'I am full.' She asks to hear it again. Then she takes off
                  her hat, and sits down among the leaves, and is quite small, and wonders if there is any left.
              - set: plates_cleared
              - set: gardener_rested
              - coins: 70
              - {stance: fleeing, who: friends within 12}
              - remove: self
            fail: [{scene: garden_beaten}]
          - close
  garden_beaten:
    do:
      - tell: "{who} cannot. 'After I have been to all this trouble,' says the Gardener, and reaches for the scythe."
      - condition: stuffed
      - scene: garden_vexed
  garden_vexed:
    do: [{set: gardener_vexed}, {stance: hostile, who: self}]

counters:
  courses_eaten: {most: 2}
