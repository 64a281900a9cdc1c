# Areas 39, 41 and 42: those whom it keeps, and the one thing that it has not put out.
scenes:
  crypts_sleepers:
    name: Sleepers
    painting: pages/ildior_sleepers
    text: >-
      A miller, two sisters, a boy with a wooden horse. With each beat of the cords they grow a little greyer.
      There are some three hundred of them.
    choices:
      - say: Try to wake one
        if: not crypts_sleeper_shaken
        intent: neutral
        do:
          - {set: crypts_sleeper_shaken}
          - tell: The boy smiles, and says that he likes the Overlord. He does not wake.
      - say: Cut every cord, though it drain you
        if: {party_has: birth_shears}
        intent: progress
        deed: noble
        do:
          - tell: >-
              Each cord, as it parts, takes a last pull at you. By the end you can hardly close your hand. But
              behind you there is coughing, and someone asking what time it is, and a long shuffle towards the
              stair. The cords of the host still run north, and it can call back all that it has lent down
              those.
          - {lose: {stamina: 3}, if: {not: {stamina_at_most: 3}}}
          - {set: villagers_freed}
          - restore: {luck: 2}
          - close
          - {remove: Sleepers}
          - {remove: Sleeper}
          - {reveal: Bier}

  crypts_notice:
    text: >-
      NO LIGHTS IN THE MUSTER HALL, unless in livery. Shutter your lamp BEFORE opening. Keep to the near wall
      and follow it left for the master's door. I am tired of sewing up staff.
    do:
      - remember: "The muster hall: shutter your light before opening the door, or wear livery. Follow the south wall west."

  crypts_wolfsart:
    name: Wolfsart
    painting: pages/ildior_wolfsart
    text: >-
      'Yaztromo's, are you? He took his time.' The voice is a dry hinge. 'It keeps me to watch. It comes down
      in the evenings and tells me how well everyone is getting on.'
    do:
      - if: [not crypts_signet_returned, {not: {party_has: wolfsart_signet}}]
        tell: His thumb keeps feeling for a ring. 'In my desk,' he says. 'I was somebody, with that on. I taught swordsmen.'
    choices:
      - say: Ask what he tried
        once: true
        intent: progress
        do:
          - tell: >-
              'Everything that I was sold. It thanked me for the mirror. It drank the holy water. Then I read
              out its true name, which I had found so cleverly, and spat teeth for a week.'
          - remember: Wolfsart tried the mirror, the blessed water and the true name. None worked, and the name hurt him.
      - say: Ask how it fought
        once: true
        intent: progress
        do:
          - tell: >-
              'Three ways, and a breath before each. It talked, and I wanted only to hear more. It put on the
              dark, and I never saw a thing that so needed a summer's day. Then it hauled on those cords and
              broke me like a stick. One thing in your hand each time, and do not be early.'
          - remember: It came at Wolfsart with its voice, then the dark, then the cords. There is time for one thing before each.
      - say: Put his signet back on his finger
        if: {party_has: wolfsart_signet}
        intent: progress
        deed: noble
        do:
          - {take: wolfsart_signet}
          - {set: crypts_signet_returned}
          - tell: It is far too big now. He closes his fist on it. 'Now show me how you hold that sword.'
          - restore: {skill: all, luck: 1}
          - scene: crypts_wolfsarts_lesson
      - say: Ask what you can do for him
        intent: neutral
        do: [close, {scene: crypts_wolfsarts_end}]

  # The worse the pupil, the more there is to teach. It is what gives a hero of low SKILL a chance at the end.
  crypts_wolfsarts_lesson:
    do:
      - if: {skill_at_most: 8}
        then:
          - tell: He shuts his eyes. Then he shows you, with two fingers, what is wrong with your guard.
          - {condition: crypts_wolfsarts_guard}
        else: [{tell: "He looks for some time. 'No,' he says, a little put out. 'I have nothing to teach you.'"}]
      - if: {skill_at_most: 7}
        then:
          - tell: "'And you had better have this too. It is not fair, and it kept me alive for fifty years.'"
          - {condition: crypts_wolfsarts_feint}

  crypts_wolfsarts_end:
    name: Wolfsart
    text: >-
      'I died at harvest. This string is all that disagrees. If you have anything more to ask, ask it first;
      then I should like to be let go, and not by that thing.'
    leave: Not yet
    choices:
      - say: Cut his cord with the shears
        if: {party_has: birth_shears}
        intent: progress
        deed: noble
        do:
          - tell: "'Ildior is yours to save,' he says, 'and my luck with it. I never used much.' You carry him to his tomb. It fits."
          - restore: {luck: all}
          - close
          - {remove: self}
      - say: Swear to finish it, and take his blessing
        once: true
        intent: progress
        do:
          - tell: He lays a hand on your head, like a dry leaf. 'Then I can wait. Go and be rude to it.'
          - restore: {luck: 2}
          - close
      - say: Pull the gold chain from his neck
        once: true
        intent: risk
        deed: base
        do: [{tell: "He watches you do it. 'Yes,' he says. 'You will like the new man.'"}, {coins: 15 gp}, {lose: {luck: 2}}, close]

  crypts_last_lamp:
    name: The last lamp
    text: >-
      The oil is very low. Round the rim is written that no one should go on from here without resting, or
      without leaving something behind.
    choices:
      - say: Rest in its light
        once: true
        intent: recover
        do:
          - tell: For a while nothing beats but your own heart.
          - {restore: {stamina: 6}, who: party}
      - say: Leave five gold pieces for oil
        if: not crypts_offering_made
        price: 5 gp
        intent: recover
        do: &accepted
          - {set: crypts_offering_made}
          - tell: The flame stands up straight, and you find that you have too.
          - restore: {luck: 3}
      - say: Leave a meal for whoever comes next
        if: [not crypts_offering_made, {party_has: meal}]
        intent: risk
        deed: noble
        do: [{take: meal}, {then: *accepted}]
      - say: Hold the circlet in the flame
        if: {party_has: night_crown}
        intent: progress
        do:
          - {take: night_crown}
          - tell: It shrivels like a hair. A thread that you had stopped noticing lets go of you.
          - restore: {stamina: 2}
