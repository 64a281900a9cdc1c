pack:
  id: mechanisms
  name: The Trapwright's Tomb
  format: 1

adventures:
  mechanisms:
    name: The Trapwright's Tomb
    description: He built the traps for nine kings' tombs, and kept the best for his own.
    map: maps/tomb.tmx
    intro: >-
      Master Ambrose Pawl built the traps for nine kings' tombs, and the town clock of Chalice. The kings
      paid. When he died he took the clock's golden mainspring with him, and it has been ten past four in
      Chalice for sixty years.


      The aldermen would like it back. They mention that the hill still ticks.
    goal:
      mainspring_taken: Recover the golden mainspring
    supplies: [10 gp, {oil_flask: 2}]
    treasure: 220 gp
    timers: [{every: 1d6+4 minutes, do: [{scene: clock_strikes}]}]
    endings:
      - result: won
        score: 85
        name: Eleven minutes past four
        text: >-
          The whole town turns out to watch the hand move. There is a cheer, and then a thoughtful silence,
          as it comes home to everyone how late they are. You are too rich to be late for anything.
      - result: won
        name: Wound up
        text: >-
          The spring goes in, the clock coughs, and every pigeon in Chalice leaves at once. The aldermen
          thank you warmly, and say that your fee is being looked into.
      - result: retreat
        name: Still ten past four
        text: You tell the aldermen that it needs a part. Behind you the hill ticks on, a little smugly.
      - result: lost
        name: In full working order
        text: Somewhere a weight descends, a ratchet turns, and everything is made ready for the next visitor.
