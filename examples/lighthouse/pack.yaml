pack:
  id: lighthouse
  name: The Dark Lighthouse
  format: 1

adventures:
  lighthouse:
    name: The Dark Lighthouse
    description: The fleet is due at midnight, and the lamp is out.
    floors: [maps/own/ground.tmx, maps/own/lamp-room.tmx]
    intro: >-
      The light on Gannet Point went out at dusk, and its keeper came down the stairs and kept going.
      The herring fleet is due at midnight.
    goal:
      lamp_lit: Light the great lamp
    supplies: [4 gp]
    endings:
      - result: won
        name: All boats home
        text: One by one the mast lanterns turn away from the rocks. You will never pay for a herring again.
      - result: retreat
        name: A dark night
        text: You do not stay in town to hear the boats counted.
      - result: lost
        name: Moth-eaten
        text: The dust settles on you, very softly.
