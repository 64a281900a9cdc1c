monsters:
  mimic:
    name: Mimic
    skill: 7
    stamina: 10
    weapon: bite
    behaviour: peaceful
    disguise: {name: Oak chest, sprite: props/chest, description: The only thing here with no dust on it.}
    scene: mimic_lid
    loot: [25 gp]
scenes:
  mimic_lid:
    text: It is not locked. It is slightly warm.
    choices:
      - {say: Lift the lid, do: [{tell: The lid has gums.}, {stance: hostile, who: self, surprise: true}, close]}
