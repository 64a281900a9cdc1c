# Areas 44 and 45: the wrong way to the throne, and the right one.
scenes:
  crypts_statue:
    text: >-
      No sculptor did this. It has a golden stubble and a golden map, and it is just beginning to look
      surprised. The gold is thickest on the hand that touched the door.
  crypts_wary_statue:
    text: >-
      This one saw what the door did to the first, and put on a glove before trying it. It is a very fine
      glove, now.
  crypts_last_statue:
    text: >-
      This one touched the door and ran, and got four steps. It has its hand held well away from the
      rest of it.

  crypts_golden_doors:
    name: Golden doors
    painting: pages/ildior_golden_doors
    text: >-
      THE OVERLORD WILL SEE YOU NOW. The handles hum, and a moth that has settled on one drops off, and clinks.
      There is no draught under the doors, and no hinge that you can find.
    choices:
      - say: Knock on the wall beside them
        once: true
        intent: neutral
        do:
          - tell: Solid rock. There is nothing behind these doors at all.
          - remember: The golden doors have solid rock behind them. The cords go another way.
      - say: Take hold of the handles
        intent: risk
        do:
          - close
          - power:
              - test: luck
                pass:
                  - tell: "{who} tears free, and leaves a good deal of golden skin behind."
                  - {damage: 4, about: The golden doors}
                fail:
                  - tell: It is quite warm, and very quick. Now there are four statues.
                  - vanish

  crypts_crown:
    name: Circlet
    text: A plain gold circlet, left out for anyone. One grey thread is caught in it, and the thread is twitching.
    choices:
      - say: Take it
        once: true
        intent: risk
        do:
          - {give: night_crown}
          - change: {name: Plinth, sprite: props/bare_plinth, description: It looks better without.}
          - close

  crypts_three_lines:
    do:
      - inscription: [FIRST IT SPEAKS, THEN IT DARKENS, LAST IT FEEDS]

  crypts_black_door:
    name: Black door
    text: >-
      The humming stops. 'Do come in,' says the voice, 'when you are quite ready.' Once you have stood before
      him there will be no coming back, and no time to eat or drink.
    leave: Not yet
    do:
      - if: not villagers_freed
        tell: Some of the cords under this door are still warm. There are living people on the other end of them.
    choices:
      - say: Open it, and go in to him
        intent: risk
        do: [unlock]
