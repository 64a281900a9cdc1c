# Each hero draws one as a delve begins. None asks a hero to let the others down.
ambitions:
  last_word:
    name: The last word
    description: Finish off six foes.
    count: kills
    at_least: 6
    pays: 15 gp
  heavy_hand:
    name: A heavy hand
    description: Take 40 STAMINA off your foes.
    count: damage
    at_least: 40
    pays: 15 gp
  close_work:
    name: Close work
    description: Land twelve blows hand to hand.
    count: hits
    at_least: 12
    pays: 15 gp
    needs: melee
    if: {not: {skilled: wizardry}}
  good_eye:
    name: A good eye
    description: Hit with five shots.
    count: shots
    at_least: 5
    pays: 15 gp
    needs: missile
  something_to_show:
    name: Something to show them at home
    description: Lose 20 STAMINA, and live.
    count: wounds
    at_least: 20
    pays: 15 gp
    if: {stamina_at_least: 14}
  clean_shirt:
    name: A clean shirt
    description: Win, having lost 10 STAMINA at most.
    count: wounds
    at_most: 10
    pays: 20 gp
  upright:
    name: An upright character
    description: Win without once falling senseless.
    count: falls
    at_most: 0
    pays: 10 gp
  keeping_in_practice:
    name: Keeping in practice
    description: Cast eight spells that work.
    count: spells
    at_least: 8
    pays: 15 gp
    needs: [spell, magic_points]
  party_piece:
    name: A party piece
    description: Use a talent or a power five times.
    count: talents
    at_least: 5
    pays: 15 gp
    needs: talent
  overarm:
    name: Overarm
    description: Throw three things.
    count: throws
    at_least: 3
    pays: 5 gp
  safe_hands:
    name: A safe pair of hands
    description: Pass five tests.
    count: tests
    at_least: 5
    pays: 10 gp
  treasurer:
    name: Honorary treasurer
    description: Be the one to pick up 50 gp.
    count: gold
    at_least: 50
    pays: 10 gp
