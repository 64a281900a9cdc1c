scenes:
  keep_roster:
    text: >-
      'ROUNDS: one man sunwise and one widdershins about the hall, one in the yard. Alcoves need NOT be
      searched, there are spiders. Men out of livery will be run through; dry ones from the Laundry, past the
      barracks and cistern. The Captain knows your faces. WATCHWORD: More than my mother.'
    do:
      - {set: keep_watchword}
      - remember: Patrols circle the feast hall both ways, and never look in the alcoves. Liveries are in the Laundry, west of the barracks, past the cistern.

  keep_challenge:
    name: A challenge
    text: A halberd drops across the door. 'Halt, friend. How much do you love him?'
    leave: none
    choices:
      - say: "'More than my mother'"
        if: keep_watchword
        intent: progress
        do: [{tell: "'So do I,' says the sentry, and has to blow his nose."}, close]
      - say: Point to the wolf on your chest
        if: {trait: liveried}
        intent: progress
        do: [{tell: "'New, are you? You wait till you hear him.' The halberd goes up."}, close]
      - say: "'About two gold pieces' worth'"
        price: 2
        intent: neutral
        do: [{tell: "'It's a start,' says the sentry."}, close]
      - say: Guess
        intent: risk
        do:
          - close
          - test: luck
            pass: [{tell: "You open your mouth, and nothing comes. 'That's how it takes me too,' he says."}]
            fail: [{tell: "'Quite a lot' is not the watchword."}, {stance: hostile, who: keep_sentry}]
      - {say: Answer with your sword, intent: hostile, do: [close, {stance: hostile, who: keep_sentry}]}
  keep_sentry_talk:
    text: "'He said good evening to me once,' says the sentry. 'To me. I've not washed that ear.'"

  keep_inspection:
    name: The captain
    text: >-
      'Stand still.' The captain looks at your face for exactly as long as it takes. 'I have two hundred and
      six men, and you are none of them. Either you are a recruit who has missed his drill, or you are a spy.
      Which?' His sword has seen a great deal of use.
    leave: none
    choices:
      - say: Show him Wolfsart's signet
        if: {party_has: wolfsart_signet}
        intent: progress
        do:
          - tell: >-
              Something goes across his face like a man waking in the wrong house. 'I have not seen you,' he
              says, and pushes his own supper into your hands.
          - {give: meal}
          - close
      - say: "'A recruit, sir.' Fall in (2 STAMINA)"
        if: {not: {stamina_at_most: 2}}
        intent: progress
        do: [{tell: "He runs you round the yard under a log until you see colours, and then forgets you."}, {lose: {stamina: 2}}, close]
      - {say: "'A spy.' Draw", intent: hostile, do: [close, {stance: hostile, who: self}]}
  keep_captain_talk:
    text: "'I had a master who never once thanked me,' says the captain, eyes front. 'I cannot think why I miss him.'"
  keep_recruit_talk:
    text: "'We drill by night because he likes the night,' he pants. 'Next week we go below, to be finished.'"

  keep_conscript_talk:
    text: >-
      'They take us up in tens to hear him,' he whispers. 'My brother went swearing he'd spit in his eye. He
      came back and asked to have his chain polished. It's the staple, there. It only wants a strong arm.'
    do:
      - remember: A conscript's brother hated the Overlord until the moment that he heard him speak.
  keep_staple:
    name: The chain
    text: >-
      The staple is half out already. It would take the skin off your hands to finish the job. Or there is a
      notice on the door: five gold pieces for word of any plot.
    choices:
      - say: Wrench it out (1 STAMINA)
        if: [not keep_conscripts_sold, {not: {stamina_at_most: 1}}, {present: conscript}]
        once: true
        intent: progress
        deed: noble
        do:
          - {lose: {stamina: 1}}
          - {set: conscripts_freed}
          - tell: >-
              The chain runs out through the rings like an anchor going down. One of them gives you the bread
              that he was saving. 'We'll go out noisy,' he says, and they do; you hear two of the patrols go
              pounding after them.
          - {give: meal}
          - {remove: conscript}
          - {remove: Widdershins patrol}
          - {remove: Yard patrol}
          - close
      - say: Call the corporal, and show him the spoon
        if: [not conscripts_freed, {present: conscript}]
        once: true
        intent: hostile
        deed: base
        do:
          - {set: keep_conscripts_sold}
          - tell: >-
              The corporal pays without looking at you, and marches them off to hear the Overlord at once.
              They will be thanking you by morning.
          - {coins: 5}
          - {remove: conscript}
          - close

  keep_deaf_man:
    name: The man who did not cheer
    text: "His placard says DID NOT CHEER. 'NO USE TALKING,' he says. 'TWENTY YEARS IN A MILL. MOVE YOUR MOUTH BIG AND I'LL FOLLOW.'"
    choices:
      - say: Ask why he does not love the Overlord
        once: true
        intent: progress
        do:
          - tell: >-
              'LOVE WHAT? THIN LAD, BAD COLOUR. HE OPENS HIS MOUTH AND THEY ALL FALL DOWN CRYING, AND I'M LEFT
              STOOD THERE. I'LL TELL YOU SOMETHING ELSE. I READ LIPS, AND HIS AREN'T MAKING WORDS.'
          - remember: The only man in Ildior who hates the Overlord is the only one who has never heard him.
      - say: Ask what he has seen from here
        once: true
        intent: neutral
        do:
          - tell: "'BELLS GOING IN TO THE SMITHY. FOLK GOING IN TO THE CHAPEL. NEITHER COMING OUT.'"
          - remember: The bells were taken to the smithy, and the villagers to the chapel.
      - say: Knock out the peg, and let him go
        once: true
        intent: neutral
        deed: noble
        do:
          - tell: "'I'LL SLIP AWAY QUIET,' he says, and pigeons go up from the roof. Somehow nobody comes."
          - {restore: {luck: 1}}
          - {remove: deaf_conscript}
          - close
