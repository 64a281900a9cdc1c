monsters:
  hound:
    name: Hound
    skill: 6
    stamina: 10
    weapon: bite
    behaviour: peaceful
    scene: hound
    remarks: [{tell: "{self} looks hard at the oak chest, and growls.", if: {present: mimic}}]
scenes:
  hound:
    text: Her last owner told her to wait here. That was in the spring.
    choices:
      - {say: Whistle, if: {who: self, companion: false}, do: [{befriend: self}, close]}
      - {say: Tell her to wait, if: {who: self, companion: true}, intent: leave, do: [{dismiss: self}, close]}
