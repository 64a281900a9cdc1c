# Deeds for any delve. Each delve's pack has a few of its own.
deeds:
  all_present:
    name: All present
    description: Win with three heroes or more, and have none of them fall.
    sprite: icons/heart
    at_least: {heroes: 3}
    at_most: {falls: 0, deaths: 0}
  party_of_one:
    name: A party of one
    description: Win with a lone hero.
    sprite: icons/lantern
    at_most: {heroes: 1}
  works_outing:
    name: The works outing
    description: Win with six heroes, and bring them all home.
    sprite: icons/assist
    at_least: {heroes: 6}
    at_most: {deaths: 0}
  absent_friends:
    name: Absent friends
    description: Win though two heroes have died.
    sprite: icons/skull
    at_least: {deaths: 2}
  hardly_a_scratch:
    name: Hardly a scratch
    description: Win having lost 40 STAMINA or less between you.
    sprite: icons/defend
    at_most: {wounds: 40}
  honest_steel:
    name: Honest steel
    description: Win without casting a spell.
    sprite: icons/attack
    at_most: {spells: 0}
  only_passing:
    name: Only passing
    description: Win in six fights or fewer.
    sprite: icons/escape
    at_most: {fights: 6}
  back_for_supper:
    name: Back for supper
    description: Win within 45 minutes, by the Director's clock.
    sprite: icons/wait
    at_most: {minutes: 45}
  every_corner:
    name: Every corner
    description: Win having entered every room.
    sprite: icons/map
    at_most: {unseen_areas: 0}
  heavy_pockets:
    name: Heavy pockets
    description: Win, and bring out 300 gold pieces.
    sprite: icons/coin
    at_least: {gold: 300}
  full_marks:
    name: Nothing left to wish for
    description: Win with a score of 90 or more, before omens.
    at_least: {score: 90}
  as_it_was_meant:
    name: The hard way down
    description: Win on the deadly difficulty.
    sprite: icons/duel
    difficulty: deadly
  bad_sign:
    name: A bad sign
    description: Win under an omen.
    sprite: icons/rune
    at_least: {omens: 1}
  several_bad_signs:
    name: Several bad signs
    description: Win under four omens.
    sprite: icons/rune
    at_least: {omens: 4}
  told_you_so:
    name: You were warned
    description: Win under eight omens.
    sprite: icons/rune
    at_least: {omens: 8}
  days_work:
    name: A day's work
    description: Win a daily delve at the first try.
    sprite: icons/dice
    at_least: {dailies: 1}
  mind_the_step:
    name: Mind the step
    description: Send eight foes into pits or water in one delve.
    sprite: icons/push
    result: any
    at_least: {plunges: 8}
  introductions:
    name: Introductions
    description: Knock foes into walls, or each other, fifteen times in one delve.
    sprite: icons/swap
    result: any
    at_least: {collisions: 15}
  own_medicine:
    name: Their own medicine
    description: Have foes spring three traps in one delve.
    sprite: icons/use
    result: any
    at_least: {trapped: 3}
  labour_saving:
    name: Labour-saving
    description: Have three foes slain by their own side in one delve.
    sprite: icons/flee
    result: any
    at_least: {kills_by_foes: 3}
  interruptions:
    name: Do go on
    description: Spoil eight wind-ups in one delve.
    sprite: icons/prepare
    result: any
    at_least: {spoilt: 8}
  four_at_a_blow:
    name: Four at a blow
    description: See four foes slain in one round.
    sprite: icons/cast
    result: any
    at_least: {kills_in_a_round: 4}
  knocking_on_walls:
    name: Knocking on walls
    description: Find three hidden things in one delve.
    sprite: icons/search
    result: any
    at_least: {secrets: 3}
  catch:
    name: Catch!
    description: Throw ten things in one delve.
    sprite: icons/throw
    result: any
    at_least: {throws: 10}
  hoarse:
    name: Quite hoarse
    description: Cast thirty spells that work in one delve.
    sprite: icons/talk
    result: any
    at_least: {spells: 30}
  up_again:
    name: Only resting
    description: Win though three heroes have fallen, and bring them all home.
    sprite: icons/sleep
    at_least: {falls: 3}
    at_most: {deaths: 0}
  short_and_sharp:
    name: Short and sharp
    description: Win having fought 40 rounds or fewer.
    sprite: icons/repeat
    at_most: {rounds: 40}
  for_the_exercise:
    name: For the exercise
    description: Win, and bring out no more than 20 gold pieces' worth.
    sprite: icons/pack
    at_most: {gold: 20}
  asking_for_it:
    name: Asking for it
    description: Win with a lone hero under two omens.
    sprite: icons/luck
    at_least: {omens: 2}
    at_most: {heroes: 1}
