weapons:
  rusty_shortsword:
    extends: shortsword
    name: Rusty shortsword
    sprite: rusty_shortsword
    description: Goblin work. No smith would give you a copper for it.
    value: 0

items:
  bone_dice:
    name: Bone dice
    description: Yellow with handling. Best not to ask whose bone.
    say: Throw
    uses: 0
    in_fight: false
    intent: neutral
    do:
      - dice: 2d6
        roll:
          2: [{tell: Snake eyes. You put them away quickly.}]
          3-11: [{tell: They roll true. No wonder the goblins were quarrelling.}]
          12: [{tell: "Double six, and no one to win anything from."}]
  jewelled_glove:
    name: Jewelled glove
    origin: elven
    rarity: 22
    description: A lady's left glove, stiff with garnets. Someone wished very hard.
    value: 30
  silver_ring:
    name: Silver ring
    origin: magic
    rarity: 24
    description: Plain, and warm as if just taken off. It gives 2 STAMINA while it is worn.
    worn: {stamina: 2}
  ruby:
    name: Ruby
    description: As big as a thumbnail, and the colour you would expect him to like.
    value: 25
    stack: true
  red_gem:
    name: Red gem
    description: Sticky. The ogre seems to have sucked it.
    value: 5

  chest_key: {name: Small iron key, description: From the jailer's ring., key: true}
  torture_key: {name: Long iron key, description: From the jailer's ring., key: true}
  bent_key: {name: Crooked iron key, description: From the jailer's ring., key: true}
  rusted_key: {name: Heavy iron key, description: From the jailer's ring., key: true}
  necromancer_key: {name: Black key, description: "It hung round the Necromancer's neck, and is still cold.", key: true}

  enchanted_pick:
    name: Enchanted pick
    origin: dwarven
    rarity: 28
    description: No one is holding it. It has been told to dig, and no one has told it to stop.
    on_take:
      - tell: The pick goes on swinging, feebly, like a fish in a bag.
    every: 3 minutes
    on_tick:
      - if: {not: {condition: asleep}}
        secret: true
        about: The pick
        roll:
          1: [{tell: "The pick struggles, and nearly has {who} over."}]
          2-6: []
    on_drop:
      - tell: The pick rights itself in the air, and sets off back to its work.
      - drift: rock face

  everlasting_candle:
    name: Tall candle
    origin: magic
    rarity: 24
    fragile: true
    description: It burns in a pewter holder, yet not one bead of wax has run.
    value: 5
    light: 4
    colour: "#ffe0a0"
    say: Pull the holder off
    intent: risk
    do:
      - tell: As candle and holder part, the first drop of wax in a century runs down your thumb.
      - become: candle
    on_douse:
      - tell: The flame goes out, and something else goes with it. It is only a candle now.
      - become: candle
  candle:
    name: Candle
    description: An ordinary candle, good for an hour or so.
    light: 3
    colour: "#ffd090"
    every: 1 hour
    on_tick:
      - if: {who: self, alight: true}
        then: [{tell: "The candle gutters, and drowns in its own wax."}, {become: candle_stub}]
  candle_stub:
    name: Candle stub
    description: A puddle of wax with a black thread in it.

  golden_chalice:
    name: Golden chalice
    origin: artifact
    rarity: 30
    description: It holds four mouthfuls of something that is never the same colour twice, and will not spill.
    value: 10
    say: Drink from
    uses: 4
    kept: true
    intent: risk
    do:
      - roll:
          1: [{tell: It tastes of warm milk.}, {restore: {stamina: 2}}]
          2: [{tell: It tastes of lye.}, {lose: {stamina: 2}}]
          3: [{tell: It tastes of the first day of summer.}, {restore: {stamina: all}}]
          4: [{tell: "It tastes of lead, and your hands will not quite close."}, {lose: {skill: 1}}]
          5: [{tell: It tastes of a coin found in the road.}, {restore: {luck: 3}}]
          6: [{tell: It tastes of a broken mirror.}, {lose: {luck: 2}}]

  chanting_book:
    name: Open book
    origin: accursed
    rarity: 28
    description: The letters are strange, but your lips seem to know them.
    say: Read
    uses: 0
    in_fight: false
    intent: risk
    do:
      - test: luck
        pass: [{tell: "{who} feels the words climbing up to be spoken, and slams the book in time."}]
        fail:
          - tell: "{who} begins to read aloud, in someone else's voice. The air is growing warm."
          - {condition: chanting, for: 1 minute}

  spell_book:
    name: Necromancer's book
    origin: accursed
    rarity: 26
    description: Bound in something with pores. A caster could learn Raise Skeleton from it.
    say: Study
    uses: 0
    in_fight: false
    if: [{skilled: wizardry}, {not: {knows: raise_skeleton}}]
    do:
      - tell: The method is horribly simple. {who} will not be able to forget it.
      - learn: raise_skeleton
