# A feature with this scene and the picture `props/basin` stands at the head of each floor.
scenes:
  basin:
    name: The basin
    painting: pages/deeps_basin
    text: >-
      Water wells up in a stone bowl, giving its own light. Every coin that was ever thrown down the well
      has passed through here, and left its wish behind. Some of them are still going spare.
    leave: Go on
    choices:
      - say: Look in, and wish
        intent: progress
        do: [{wishes: 3, prices: [0, 15 gp, 25 gp]}]
      - say: "All drink, once: magic points, and half of lost STAMINA and LUCK"
        once: true
        vote: true
        intent: recover
        do:
          - tell: It is very cold, and tastes of pennies.
          - {restore: {stamina: half lost stamina, luck: half lost luck, magic_points: all}, who: party}
      - say: Look at the rungs behind it
        intent: leave
        do: [{scene: basin_rungs}]
  basin_rungs:
    name: The way up
    text: >-
      Iron rungs go up the wall towards a smell of rain. Climb them, and the delve is over. You keep what you
      carry, but not what you wished for, and no one learns anything from a floor that they have beaten before.
    leave: Stay
    choices:
      - {say: Climb out, intent: leave, do: [depart]}
