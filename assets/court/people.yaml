monsters:
  gentleman_in_black:
    name: Gentleman in black
    description: He is very thin, and has left something long in the umbrella stand.
    skill: 12
    stamina: 24
    ignores: {kind: all, why: It has been tried.}
    traits: [immovable, fearless]
    behaviour: peaceful
    scene: court_gentleman
    on_alert: [{tell: "'Not yet,' says the gentleman, kindly, and is not there."}, {remove: self}]
  coachman:
    name: Hobb
    proper: true
    description: He came in to say that the horses were getting cold.
    lore: He is the only one in the house who was not invited, and so the only one who can think of leaving.
    skill: 7
    stamina: 9
    weapon: coach_whip
    behaviour: peaceful
    scene: court_hobb
    remarks:
      - {tell: "'I'm left-handed now,' says {self}. 'The wife'll notice.'"}
      - {tell: "'You want a bran poultice on that,' says {self}.", if: {wounded: true}}
      - {tell: "'That's her,' says {self}. 'Five more minutes, she said.'", if: {present: hostess}}

weapons:
  coach_whip: {name: Coach whip, damage: [1, 1, 2, 2, 2, 3], range: 3}

shops:
  effects_of_the_late:
    text: "'People leave me things,' says {self}. 'That is, they leave things.'"
    stock:
      - {item: stamina_potion, price: 15, limit: 2}
      - {item: paper_mask, price: 6, limit: 2}
      - {item: oil_flask, price: 6, limit: 2}
      - {item: meal, price: 2, limit: 3}
    buys: [weapons, armour]

scenes:
  court_footman:
    do:
      - roll:
          1-2: [{tell: "'Her ladyship is downstairs. Her ladyship is always a little further downstairs.'"}]
          3-4: [{tell: "'Guests are asked not to wind, unwind or lean upon the orchestra.'"}]
          5-6: [{tell: "'Supper is at midnight. It is just coming up to five to.'"}]
        secret: true
        about: What the footman says
  court_waltzer:
    do: [{tell: "'Isn't it heaven?' she says, going by. The next time round she says, 'Help.'"}]
  court_hobb:
    text: "{self} is wondering about the horses."
    choices:
      - {say: Bring him along, if: {who: self, companion: false}, do: [{befriend: self}, close]}
      - {say: Tell him to wait here, if: {who: self, companion: true}, intent: leave, do: [{dismiss: self}, close]}

  court_gentleman:
    name: The gentleman in black
    painting: pages/court_gentleman
    text: >-
      He has his hat on his knees. 'No, no,' he says. 'Not you. Not on my list for this evening. I have
      called for some people downstairs, and I was asked to wait until the end of this dance.'
    choices:
      - say: Offer to take in his card
        once: true
        intent: progress
        do:
          - tell: "'Would you? It may give her rather a turn.' It is as cold as a key."
          - give: black_card
      - say: Ask why the dance does not end
        once: true
        do:
          - tell: >-
              'She tore off the last page, and gave it to her ancestors to sit on. So the players go back to
              the beginning. You might stop them by hand, I suppose. Each keeps out a hundred years.'
          - remember: The three players heal Lady Evermay until they are stopped. With the last page, the dance could end.
      - {say: See what he has, do: [{shop: effects_of_the_late}]}

  court_hostess:
    name: Lady Evermay
    painting: pages/court_hostess
    text: >-
      'How lovely!' she says, and does not stop turning. 'New people! You must not think of going. Nobody
      is going. It is hardly five to twelve, and I have never been so happy, and this is my favourite part.'
      Behind her, three clockwork players come to the foot of the page, and go back to the top.
    choices:
      - say: Hand her the black-edged card
        if: {party_has: black_card}
        intent: progress
        do:
          - {take: black_card, who: party}
          - tell: She reads both sides. For the first time in three hundred years, she misses a step.
          - set: hostess_crossed
          - {stance: hostile, who: self}
          - {condition: dazzled, for: 3 rounds, who: self}
          - close
      - say: Tell her that the party is over
        intent: progress
        do:
          - tell: "'What a funny thing to say,' says Lady Evermay. Her fan opens with a noise like a cutlery drawer."
          - set: hostess_crossed
          - {stance: hostile, who: self}
          - close
      - say: Give the players the last page, and ask her to dance
        if: {party_has: last_page}
        deed: noble
        do: [{take: last_page, who: party}, {scene: court_last_dance}, close]
  court_last_dance:
    name: The last dance
    painting: pages/court_hostess
    leave: none
    text: >-
      She weighs no more than the gown. You go round twice, and then the tune turns a corner that it has
      never turned before, and her hand tightens. 'I don't know this bit,' she whispers. 'What happens?'
    choices:
      - say: "'Nothing. It goes on for ever.'"
        do:
          - tell: She has been told that by everyone, and knows just how it sounds. She tears the page across.
          - scene: court_dance_spoilt
          - close
      - say: "'It ends, and everybody says how lovely it was.'"
        do:
          - test: luck
            modifier: 2
            pass:
              - tell: >-
                  'Was it?' she says. '{who}, was it?' You tell her that it was. There are two chords, and
                  she curtsies, and the curtsy goes on going down until there is only satin.
              - set: last_dance
              - set: music_stopped
              - {coins: 80}
              - {remove: hostess}
            fail:
              - tell: She has very nearly nodded, when {who} treads on her hem.
              - scene: court_dance_spoilt
          - close
      - say: "'You die, and not before time.'"
        do: [{tell: "'How rude,' says Lady Evermay, with relief."}, {scene: court_dance_spoilt}, close]
  court_dance_spoilt:
    do: [{set: hostess_crossed}, {stance: hostile, who: hostess}]
