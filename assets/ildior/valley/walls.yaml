# Areas 11 to 15. Each way in is a door that a flag opens; stepping behind it from the keep opens it too.
scenes:
  valley_envoy:
    text: >-
      'We came to burn the place,' says the orc. 'Then he said a few words.' He wipes his eye. 'We're giving
      him all our land. Talk to the old woman, if you want anything. She's the only one who's no fun.'
  valley_shaman:
    name: The shaman
    painting: pages/ildior_shaman
    text: >-
      'You have not heard him yet,' says the shaman. 'You still look as if you might bite. I have the key of
      that postern, and I could count you as baggage. What do I get?'
    choices:
      - say: Ask why she alone does not love him
        once: true
        do:
          - tell: >-
              'Wax. I stop my ears before every audience. It is all in the voice: take that away, and he is a
              thin man waving his arms. But wax only dulls it. It comes up through the feet. To stand close, you
              would need there to be no sound at all.'
          - remember: The shaman says that his charm is all in his voice. Wax only dulls it; it needs utter silence.
      - say: Pay to go in as baggage
        if: not valley_postern_open
        price: 5
        do: [{set: valley_postern_open}, {tell: "She bites each coin, and nods at the postern."}, close]
      - say: Tell her where a child is hiding
        if: [valley_child_met, not valley_postern_open]
        deed: base
        intent: hostile
        do:
          - {set: valley_postern_open}
          - tell: "'He pays well for strays.' She whistles, and something lopes off south. She does not look at you again."
          - {remove: stray_child}
          - {lose: {luck: 3}}
          - close
      - say: Fight her champion for it (SKILL 8)
        if: [not valley_postern_open, not valley_duel, {present: Champion}]
        intent: risk
        do:
          - {set: valley_duel}
          - tell: The others draw back their feet to make room.
          - {remove: Champion}
          - {reveal: Challenger}
          - close
  valley_duel_won:
    do:
      - if: not valley_postern_open
        then: [{set: valley_postern_open}, {tell: "'Enough,' says the shaman. 'That is the best baggage we have. Let it in.'"}]
  valley_postern:
    do:
      - if: valley_postern_open
        then: [unlock]
        else: [{tell: It is locked. The old orc with the rattle has a key round her neck.}]
  valley_postern_inside: {do: [{set: valley_postern_open}, {unlock: true, who: Postern}]}

  valley_ganger:
    text: "'Volunteers see the sergeant,' says the ganger. 'Everyone else, we see.'"
  valley_sergeant:
    name: The sergeant
    text: >-
      'A volunteer! It is three gold for your kit, which you will not get, and six lashes to show that there is
      no favouritism. Twelve, if you are poor. Then I chalk you, and you can walk about inside like one of the
      family until it rubs off.'
    choices:
      - say: Ask whether the recruits ever run
        once: true
        do:
          - tell: >-
              'Run? They go in chained and cursing. He says good evening to them, just the once, and they cry
              for love. I did myself.' His eyes fill. 'It doesn't take if he only writes. We tried that.'
          - remember: Recruits hear Vornthrave speak once, and weep for love. His writing has no such effect.
      - say: "Enlist: pay, and take six lashes (3 STAMINA)"
        if: [not valley_enlisted, {not: {stamina_at_most: 3}}]
        price: 3
        intent: progress
        do: [{damage: 3, about: Six lashes}, close, {scene: valley_marched_in}]
      - say: "Enlist poor: twelve lashes (5 STAMINA, 1 LUCK)"
        if: [not valley_enlisted, {not: {stamina_at_most: 5}}]
        intent: risk
        do: [{damage: 5, about: Twelve lashes}, {lose: {luck: 1}}, close, {scene: valley_marched_in}]
  valley_marched_in:
    do:
      - {set: valley_enlisted}
      - {set: valley_gate_open}
      - tell: He chalks a wolf on your shoulder, and marches you round to the gate. The chalk is good for ten minutes.
      - {who: party, condition: pressed, for: 10 minutes}
      - {who: party, move: Before the gate}

  valley_gate_guard:
    name: The gate guards
    text: >-
      'Recruits by way of the Wolf's Head, east. Orcs by the postern, west. Heroes,' and he points his spear at
      a stain, 'there.' Any one of the gate guard would be the hardest fight of your life, and they do not take
      turns.
    choices:
      - say: Ask about the windows
        once: true
        do:
          - tell: "'The Overlord has delicate eyes. It's only the sun that does it. He can stare at a torch all night.'"
          - remember: Vornthrave shuns the sun, but torches do not trouble him.
      - say: Rush them (SKILL 10, all at once)
        intent: hostile
        if: not valley_gate_open
        do: [{who: self, stance: hostile}, close]
  valley_gate:
    do:
      - if: {any: [valley_gate_open, {not: {present: valley_gate_guard}}]}
        then: [unlock]
        else: [{tell: "A spear comes down across it. 'Not without the sergeant's say-so.'"}]
  valley_gate_inside: {do: [{set: valley_gate_open}, {unlock: true, who: Great gate}]}

  valley_grating:
    do: [{if: valley_grating_open, then: [unlock], else: [{scene: valley_drain}]}]
  valley_drain:
    name: The drain
    text: >-
      The grating will lift, if you get down in the water and put your back under it. No food that you carry
      will be fit to eat afterwards. And something in there has been emptying rats.
    choices:
      - say: Get down in it, and heave
        if: not valley_grating_open
        intent: risk
        do:
          - {set: valley_grating_open}
          - tell: It comes up, and so does a length of the bottom, with a mouth at one end.
          - {destroy: [meal]}
          - {who: party, condition: stinking, for: 20 minutes}
          - unlock
          - {reveal: Leech}
  valley_grating_inside: {do: [{set: valley_grating_open}, {unlock: true, who: Grating}]}

  valley_midden:
    name: The heap
    text: >-
      Bell clappers by the hundred, and the glass of every window, and anything that ever told the time by the
      sun. He has thrown out no mirrors.
    do: [{remember: "Vornthrave threw out bell clappers, windows and sundials, but no mirrors."}]
  valley_chair:
    name: Wolfsart's chair
    text: The arms are scored where someone was pulled out of it.
    choices:
      - say: Feel down the side of the cushion
        once: true
        intent: neutral
        do:
          - {coins: 2}
          - test: awareness
            pass:
              - tell: >-
                  Further down is a note, lost by the last man to sit here: 'Mirrors, one gross, to the pedlar.
                  He is to recommend them against demons. V.'
              - remember: Vornthrave himself supplies the pedlar's mirrors.
