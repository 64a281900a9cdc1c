shops:
  wicks_stock:
    text: "'I was sent with spares,' says {self}. 'It seems a pity to carry them back.'"
    stock:
      - {item: oil_flask, price: 8, limit: 2}
      - {item: glow_jar, price: 5, limit: 3}
      - {item: meal, price: 2, limit: 3}
      - {item: stamina_potion, price: 15, limit: 2}
    buys: [weapons, armour]

scenes:
  unlit_lamplighter:
    text: "'You'll be about the lamp,' says {self}. 'No? No. They never are.'"
    choices:
      - {say: See what he has, do: [{shop: wicks_stock}]}
      - say: Ask who lives here
        once: true
        do:
          - tell: >-
              'Lives is strong. It was here first, and all it ever asked for was a bit of quiet. Then
              somebody dug a well on top of it, and it's had the whole town's post ever since.'
      - say: Ask how one might get round it
        once: true
        do:
          - tell: >-
              'It can't abide daylight, if you're set on rudeness. Or pay it to stop. But I always thought
              somebody might try wishing it something nice. You'd want a penny that's never been used.'
          - remember: The Keeper can be fought in the light, bought off, or wished at with an unused penny.

  unlit_keeper:
    name: The Keeper
    painting: pages/unlit_keeper
    text: >-
      It does not look up. 'A pony,' it says, and turns over a penny. 'To be rich. That she might notice me.
      To live for ever. A pony.' Another comes down out of the dark, and rings on its hood. 'I do them as
      badly as I can, and still they come. Well? What do you want?'
    choices:
      - say: Tell it that this stops now
        intent: progress
        do: [{stance: hostile, who: self}, {set: keeper_angered}, close]
      - say: Offer 150 gold pieces, to have a lid put on the well
        if: {coins_at_least: 150}
        do:
          - take_coins: 150
          - tell: >-
              It counts them twice. 'Oak,' it says. 'With felt on the underside.' Then it shuts the ledger,
              and you understand that you have been dismissed.
          - set: keeper_paid
          - set: keeper_answered
          - {stance: fleeing, who: friends within 12}
          - remove: self
          - close
      - say: Throw it the first penny, and wish that it may be left alone
        if: {has: first_penny}
        deed: noble
        do:
          - take: first_penny
          - test: luck
            pass:
              - tell: >-
                  It turns the penny over, and reads it, and is still for a long time. 'Oh,' it says. It
                  grants that one properly. There is a robe on the floor, and no one in it to be disturbed.
              - set: keeper_wished
              - set: keeper_answered
              - {coins: 80}
              - {stance: fleeing, who: friends within 12}
              - remove: self
            fail:
              - tell: At the last instant, {who} thinks of a pony. The Keeper closes the ledger, and stands up.
              - set: keeper_angered
              - {stance: hostile, who: self}
          - close
