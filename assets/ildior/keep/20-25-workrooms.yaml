scenes:
  keep_cistern:
    name: The cistern
    text: >-
      The gold thing is the stopper of a flask. The pale thing is the man who dropped it, and he seems to have
      caught his foot in the sluice chain.
    choices:
      - say: Dive for the flask
        once: true
        intent: risk
        do:
          - test: swim
            pass: [{tell: "{who} keeps well clear of the chain, and comes up with the flask and his purse."}]
            fail:
              - tell: The chain takes a turn round your ankle. You come up at last with his flask and purse, and much of the cistern.
              - {damage: 3, kind: cold, about: Cold water}
          - {give: skill_potion}
          - {coins: 3}
          - {change: {description: Only the drowned man's buttons.}}
      - say: Wash, in the garrison's drinking water
        if: {condition: stinking}
        intent: progress
        do: [{tell: "It is bitterly cold, and the drain comes off in sheets."}, {who: party, cure: stinking}]

  keep_airer:
    name: Liveries
    text: A dozen tabards, nearly dry. The laundress has her back to you, and is taking care to keep it there.
    choices:
      - say: Take a livery
        if: {not: {has: ildior_livery}}
        times: 4
        intent: progress
        do:
          - give: ildior_livery
          - tell: It will do, once it is on.
          - {if: {alone: false}, tell: "The rest of you can pass for recruits, if you keep together."}
          - close
  keep_laundress:
    text: "'If it's blood, cold water,' says the laundress. 'If it's anything else, I don't want to know.'"
    choices:
      - say: Ask what is wrong with the shirt
        once: true
        intent: progress
        do:
          - tell: >-
              'It's his, bless him. Never a mark on the collar, he doesn't sweat. But every one goes at the
              wrists, look: rows of little holes, as if he'd been threaded. More each day. There's one for
              every soul gone from the valley, I counted, and then I wished I hadn't.'
          - remember: The Overlord's shirts wear through at the wrists in rows of little holes, one for each missing villager.
      - say: Ask the way about the keep
        once: true
        intent: neutral
        do:
          - tell: >-
              'Kitchen's through there. Out of the other door it's all one passage: smithy on the far side, and
              along the top the old lord's study, the bedchamber, the chapel and the steward. He has the keys.'
          - remember: The steward, at the north-east corner of the rounds, keeps the keys. The smithy is on the east side.

  keep_cook:
    text: "'Eleven courses,' says the cook, 'and they sit there and listen to him. Are you hungry? You look hungry.'"
    choices:
      - say: Say that you are starving
        once: true
        intent: progress
        do:
          - tell: He watches the first mouthful go down with tears in his eyes, and wraps up a great deal more.
          - {give: meal, count: 2}
      - say: Ask about the scorched shelf
        once: true
        intent: progress
        do:
          - tell: >-
              'Honey. I took him a cake, after dusk, he only sees people after dusk. Common honey he never
              minded. But this was the Midsummer kind, and one drop ran off the spoon on to his shadow.' He
              lowers his voice. 'It screamed. Not him. It. There was a hole in it for a week, and we burned
              every pot.'
          - remember: One drop of Midsummer honey burned a hole in the Overlord's shadow, and it screamed.
  keep_larder:
    text: Behind the loaves is a small pie with a name on it. It is the scullion's, and it is his birthday.
    choices:
      - say: Take the pie
        once: true
        intent: risk
        deed: base
        do: [{give: meal}, {tell: It has a pastry candle on it.}]

  keep_hounds:
    name: The hounds
    text: There is no barking. There is a long look at your pack, and a longer one at your throat.
    leave: none
    choices:
      - say: Throw them a meal
        if: {party_has: meal}
        intent: progress
        do:
          - {take: meal}
          - {set: keep_hounds_fed}
          - tell: It is gone before it lands. There is a thumping in the straw; you may come and go as you like.
          - close
      - say: Hold out a hand, and hope
        intent: risk
        do:
          - close
          - test: luck
            pass: [{set: keep_hounds_fed}, {tell: "They lick it thoroughly, for the salt, and lie down again."}]
            fail: [{tell: They take it for an offer.}, {stance: hostile, who: war_hound}]
      - {say: Draw your sword, intent: hostile, do: [close, {stance: hostile, who: war_hound}]}

  keep_smith:
    name: The smith
    painting: pages/ildior_smith
    text: >-
      'Four hundred and six bells,' says the dwarf, not stopping. 'I knew them all by name. If you've come
      with another, put it on the heap and don't tell me.'
    choices:
      - say: Ask whether every bell has melted
        once: true
        intent: progress
        do:
          - tell: >-
              'All but one. Little thing from the priory, no clapper. Three days in the fire and it came out
              cold. I dropped it on my foot and couldn't hear myself swear. His lordship was at the door,
              talking, and for a moment I thought: what a nasty piece of work. He'd not come in after that.
              It's locked in the Strongroom.'
          - remember: One small bell would not melt. While it moved the smith could hear nothing, not even the Overlord. It is in the Strongroom.
      - say: Hold the chisel while he strikes (1 STAMINA)
        if: [not keep_smith_freed, {not: {stamina_at_most: 1}}]
        intent: progress
        deed: noble
        do:
          - {set: keep_smith_freed}
          - {lose: {stamina: 1}}
          - tell: >-
              It takes nine blows, and one is your thumb. He steps out of the shackle and draws something long
              from under the coals. 'Kept a spoonful back from each. There's a tin soldier in the Strongroom
              that my grandfather riveted; this will open him. I'll stay and let the fire out, slowly.'
          - {give: bell_metal_sword}
          - remember: Dwarven steel will open the armour that guards the Strongroom.

  keep_dice:
    name: Knucklebones
    text: "'Two gold a throw,' says the biggest orc. 'High wins. We only cheat each other.'"
    leave: Keep your money
    choices:
      - say: Throw the bones
        if: &playing {who: keep_orc, peaceful: true}
        price: 2
        times: 3
        intent: risk
        do:
          - about: Knucklebones
            roll:
              1-3: [{tell: "'Bad luck,' says the orc, who has been practising it."}]
              4-6: [{tell: "They pay up, and look at your hands with new respect."}, {coins: 4}]
      - say: Sweep up the stakes
        if: {not: *playing}
        once: true
        do: [{coins: 4}]
  keep_orc_talk:
    text: "'Truce,' says the orc, showing you his empty hands, and the knife between his toes."
    choices:
      - say: Ask what the orcs get out of it
        once: true
        intent: neutral
        do:
          - tell: >-
              'We do the fighting, and he lets us.' He scratches. 'Chief got it in writing. Read it over next
              morning, and it looked like a swindle. So we went and heard him again, and it's all right.'
      - say: Ask what is behind the north door
        once: true
        intent: neutral
        do:
          - tell: "'Dogs, then the smithy. Take a sausage. Other door's the yard, and there's a guard in it: put your light out.'"
          - remember: The kennels are a short cut from the orcs' lodging to the smithy, for anyone with food to spare.
