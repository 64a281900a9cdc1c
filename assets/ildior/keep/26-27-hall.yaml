scenes:
  keep_echo:
    do:
      - tell: He has been gone five minutes, but the last of his voice is still going round the rafters.
      - if: {party_has: mute_bell}
        then: [{tell: "The little bell shifts in your pack, and the echo stops as if trodden on."}]
        else:
          - test: luck
            pass: [{tell: "A log falls in the brazier, and you miss the words. You are surprised how much you mind."}]
            fail:
              - tell: It is only 'good night', and you would die for him. You bite your tongue until it passes.
              - {if: {not: {stamina_at_most: 2}}, lose: {stamina: 2}}
      - test: awareness
        who: best
        pass:
          - tell: >-
              Grey threads hang from the arms of the great chair, where his wrists lay. They go straight down
              through the flagstones, and are only now beginning to fade.
          - remember: Grey threads run from the Overlord's wrists down through the floor.
  keep_knife:
    text: >-
      It is driven two inches into the oak, a foot to the left of the great chair, and the blade is bent like
      a skate. A card says: 'Aimed at our Overlord's heart, from one pace, by a poor soul since forgiven.' The
      steel is stained, not red but black, as if it had been dipped in night.
    do:
      - remember: An assassin's knife slid off the darkness round the Overlord, from one pace away.
  keep_officer_talk:
    text: "'Did you hear him? Did you hear what he said?' The officer grips your sleeve."
    choices:
      - say: Ask what he said
        once: true
        intent: neutral
        do:
          - tell: "'He said... it was about...' The smile wavers, and comes back. 'It wasn't so much what he said.'"
          - remember: Nobody can recall the Overlord's words. It is the sound that does it.
      - say: Ask where he has gone
        once: true
        intent: neutral
        do:
          - tell: "'Below, through the chapel. He goes down looking so tired, and he comes up so well.'"
          - remember: The Overlord goes down to the crypts tired, and comes up strong.

  keep_overheard:
    do:
      - test: awareness
        who: best
        pass:
          - tell: >-
              You catch some of it. '...candles lit, door ajar, name on the lectern, fresh one every night.
              And they read it out! They always read it out!' It has to hold on to the rail.
          - remember: The imp sets out a fresh 'true name' in the bedchamber every night, and finds it very funny.
  keep_imp:
    name: The imp
    painting: pages/ildior_imp
    text: >-
      'Ooh,' says the imp. 'You're not anybody. I could tell on you. Or I could be looking at something shiny,
      a long way off, for ages.'
    leave: none
    choices:
      - say: Toss a coin down the gallery
        price: 1
        intent: progress
        do: [{tell: "It goes after it like a bat after a moth, and does not come back."}, {remove: self}, close]
      - say: Let it pick your pocket of luck (1 LUCK)
        intent: neutral
        do: [{lose: {luck: 1}}, {tell: "It takes something too small to see, and goes off to eat it in private."}, {remove: self}, close]
      - {say: Swat it, intent: hostile, do: [close, {stance: hostile, who: self}]}
  keep_lute:
    text: Something rattles inside it, and the wood is warm. This is where the imp keeps what it steals.
    choices:
      - say: Shake it out
        once: true
        intent: progress
        do: [{tell: "Eleven spoons, a glass eye and a rowan wand."}, {give: fire_wand}]
