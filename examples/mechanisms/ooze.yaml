monsters:
  ooze:
    name: Ooze
    description: Sixty years of whatever went down the drain, and it has been thinking.
    skill: 4
    stamina: 20
    speed: 2
    traits: [mindless, dark_seeing]
    on_hurt:
      - if: {who: self, stamina_at_least: 6}
        then:
          - tell: The ooze parts along the cut, and both halves come on.
          - {spawn: ooze, who: self, stamina: half stamina}
          - {lose: {stamina: half stamina}, who: self, about: Splitting}
