# Six things are said to be good against the demon. Three are. The last room offers each at its moment;
# one who chose wrongly there can still use it in the fight, at the price of a round.
items:
  mute_bell:
    name: Tongueless bell
    description: A handbell of dull silver, cast without a clapper. Your footsteps seem further off while you carry it.
    origin: artifact
    rarity: 30
    value: 15
    stays: true
    say: Swing
    intent: risk
    uses: 0
    do:
      - if: [{present: night_demon}, {who: night_demon, condition: honey_tongued}]
        then: [{scene: voice_stilled}]
        else: [{tell: "For the length of one swing there is no sound in the world, not even your pulse. Then it all comes back."}]
  noon_honey:
    name: Jar of Noon Honey
    description: Sealed with wax, and dated Midsummer Day. It is warm, and you can see the bones of your hand against it.
    origin: magic
    rarity: 30
    value: 10
    stays: true
    say: Uncover
    intent: risk
    uses: 0
    do:
      - if: [{present: night_demon}, {who: night_demon, condition: night_mantled}]
        then: [{scene: mantle_burnt}]
        else: [{scene: honey_tempts}]
  birth_shears:
    name: Midwife's shears
    description: Bronze, very old, and no longer than your finger. They will not cut cloth, or even butter.
    origin: artifact
    rarity: 30
    stays: true
    say: Snip with
    intent: risk
    uses: 0
    do:
      - if: [{present: night_demon}, {who: night_demon, condition: tithe_fed}]
        then: [{scene: cords_cut}]
        else: [{tell: "They close on nothing, with a small and final click."}]

  truth_mirror:
    name: Silvered mirror
    description: Said to show a demon its own face, which it cannot bear. It shows you yours.
    rarity: 12
    value: 3
    fragile: true
    stays: true
    say: Hold up
    intent: risk
    uses: 0
    do:
      - if: {present: night_demon}
        then: [{tell: "The demon glances into it, and puts a horn straight."}]
        else: [{tell: You could do with a wash.}]
  blessed_water:
    name: Flask of blessed water
    description: The label says that it scalds all unclean things. There is a tadpole in it.
    rarity: 8
    fragile: true
    stays: true
    say: Sprinkle
    intent: risk
    do:
      - tell: Everything nearby is now slightly damp.
  demons_name:
    name: Demon's true name
    description: Eleven syllables on new parchment, in a flowing hand, with a note on where the stress falls.
    rarity: 20
    stays: true
    say: Read out
    intent: risk
    do:
      - if: {present: night_demon}
        then:
          - tell: "'I did enjoy writing that,' it says. The syllables turn in your mouth like fish hooks."
          - {damage: 2, about: The false name}
        else: [{tell: "It tastes of blood, and far below you somebody laughs."}, {lose: {luck: 1}}]

scenes:
  honey_tempts:
    name: Noon Honey
    text: >-
      Daylight wells up round the wax: real daylight, with larks in it. One jar would put a dying man on his
      feet. There will be no more until Midsummer.
    leave: Cover it up again
    choices:
      - say: Eat it, all of it
        intent: risk
        do:
          - tell: It is like swallowing a summer. When the jar is clean, the dark comes in a little closer.
          - {take: noon_honey}
          - restore: {stamina: all}
          - close
