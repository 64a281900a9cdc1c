pack:
  id: garden
  name: The Drowned Garden
  format: 1

adventures:
  garden:
    name: The Drowned Garden
    description: Sluices, spores and vegetables with opinions, and a gardener who wished that no one should go hungry.
    recipe: garden
    theme: garden_walled
    ruleset: aff
    delve: true
    painting: paintings/garden
    storeys:
      - {name: The Kitchen Garden, music: harvest_home}
      - {name: The Glasshouses, music: harvest_home, theme: garden_glass}
      - {name: The Roots, music: harvest_home, theme: garden_roots}
    intro: >-
      A pea has come up through the floor of the Guildhall. By Tuesday it has the roof off. The pumps of
      Chalice are running green, and people who drink from them cannot stop asking if you have eaten.


      The old folk remember a famine, and a woman who threw her last penny down the well. You follow the
      stalk down, hand under hand, into warm wet air. Somewhere below, somebody has left a tap running for
      sixty years.
    goal:
      gardener_rested: Get the Gardener to stop
    supplies: [rope, oil_flask]
    outfit: [stamina_potion, 10 gp]
    oil: 600
    treasure: 360 gp
    wanderers:
      tables: [garden_pests, garden_rounds]
      tell: Somewhere behind you, something pulls up its roots, and turns towards the light.
    retreat_warning: >-
      You have hardly touched your greens. Climb out now, and the adventure ends as a retreat.
    on_sleep:
      - after: 1d3 hours
        then:
          - tell: You wake to find that you have been mulched, and that something has come up in you.
          - {spawn: sprout, count: 3}
    endings:
      - result: won
        if: plates_cleared
        name: An elegant sufficiency
        text: >-
          You go up the stalk slowly, with your belt in your hand. She comes up after you, blinking, and takes
          a window box in Pump Street. It has one radish in it. She says that it is plenty.
      - result: won
        if: hodge_freed
        name: Fallow
        text: >-
          The water goes down, and the leaves turn, sixty autumns at once. Hodge stands in the market with his
          arms by his sides, for the novelty of it. A sparrow lands on his hat, and he weeps.
      - result: won
        name: All is safely gathered in
        text: >-
          The pea comes down in the night, and Chalice has soup until spring. It is good soup. Some weeks
          later you notice that you are hungry, and stand quite still in the street, enjoying it.
      - result: retreat
        name: Left on the plate
        text: >-
          You climb out green to the thighs. In the morning there is a marrow on your doorstep. The morning
          after, there are two.
      - result: lost
        name: Your adventure ends here
        text: >-
          She is very sorry, and digs you in with her own hands. You are marked with a little wooden label.
          The rhubarb has never been better.
