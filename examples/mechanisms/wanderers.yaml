counters: {chimes: {name: Chimes, most: 3, shown: true}}
tables:
  night_staff:
    rows:
      - {monster: skeleton, count: 2, weight: 2}
      - {monster: zombie}
      - {monster: giant_spider, if: {counter: chimes, at_least: 2}}
scenes:
  clock_strikes:
    do:
      - if: {counter: chimes, at_most: 2, in_fight: false}
        then:
          - tell: Deep in the hill a clock strikes, and a small door opens to let something out.
          - {increase: chimes}
          - {encounter: night_staff, at: afar}
