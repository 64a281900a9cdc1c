recipes:
  garden:
    rooms: ../../maps/garden/rooms
    floors:
      - {rooms: 8, budget: 40, drawn: [entrance, set_piece, fight], loot: garden_gleanings}
      - {rooms: 9, budget: 52, rank: 1, drawn: [entrance, set_piece, set_piece], loot: garden_gleanings}
      - {rooms: 7, budget: 44, rank: 2, drawn: [fight, boss], loot: garden_gleanings}
    arrival: [basin, sunflower]
    prize: prize_chest
    collapse: garden_grows_over
    obstacles:
      - {bar: garden_gate, answer: mossy_key}
      - {bar: briar_door, answer: secateurs}
      - {bar: water_gate, answer: stopcock}
      - {bar: dead_hedge, answer: oil_flask, optional: true}
    groups:
      - {front: [ditch_pike, ditch_pike], back: [under_gardener], to_floor: 1, likes: [puddle, pool]}
      - {front: [lobworm, lobworm], back: [madcap], to_floor: 1, likes: [pool, great_pool, pit]}
      - {front: [midges, lobworm], back: [bean_spinner], to_floor: 1, likes: [bean_net, bonfire]}
      - {front: [ditch_pike, sprout], back: [bolter, spark_eel], to_floor: 1, likes: [puddle, sluice]}
      - {front: [pitcher, midges], back: [madcap], to_floor: 1, likes: [hive, puffball]}
      - {front: [prize_marrow, lobworm], back: [under_gardener, madcap], from_floor: 2, likes: [sluice, roller]}
      - {front: [compost_heap, sprout, sprout], back: [bolter, bean_spinner], from_floor: 2, likes: [bonfire, nettles]}
      - {front: [ditch_pike, ditch_pike], back: [spark_eel, under_gardener, midges], from_floor: 2, likes: [puddle]}
      - {front: [pitcher, lobworm], back: [bean_spinner, madcap], from_floor: 2, likes: [bean_net, hive]}
      - {front: [prize_marrow, midges], back: [spark_eel, bolter], from_floor: 2, likes: [duckweed, great_pool]}
      - {front: [compost_heap, lobworm, ditch_pike], back: [madcap], from_floor: 3, likes: [puffball, pit]}
      - {front: [prize_marrow, pitcher], back: [under_gardener, bean_spinner], from_floor: 3}
    places:
      - {name: Cabbage walk, shape: gallery, ambience: garden_rain, theme: garden_walled, fixtures: [cabbage, cabbage, cabbage, cabbage, rake, roller, sunflower, puddle],
         text: "They are planted by height. As the lantern goes by, each one turns a little to follow it."}
      - {name: Lily pond, shape: round, ambience: garden_rain, theme: garden_hedged, fixtures: [great_pool, duckweed, gnome, sunflower, sunflower],
         text: "The leaves would bear a child. To judge by the hoop, one of them has."}
      - {name: Bee garden, shape: apse, ambience: bees, theme: garden_hedged, fixtures: [hive, hive, hive, nettles, sunflower, puddle],
         text: The honey has not been taken for sixty years. It has reached the path.}
      - {name: Bean rows, shape: hall, ambience: garden_rain, theme: garden_walled, fixtures: [bean_poles, bean_poles, bean_poles, bean_poles, bean_net, bonfire, rake],
         text: "If you keep still, you can hear them growing. If you keep still any longer, you are a pole."}
      - {name: Bowling green, shape: hall, ambience: garden_rain, theme: garden_hedged, fixtures: [roller, roller, pool, puddle, sunflower],
         text: A notice asks you to keep off the grass. It is for your sake.}
      - {name: Potting shed, shape: ell, theme: garden_walled, fixtures: [pots, pots, table, oil_barrel, rake, gourd_lamp, seed_tin],
         text: It smells of tar and string. Something in the fourth pot along is asking to be moved up a size.}
      - {name: Dipping pool, shape: cross, ambience: garden_rain, theme: garden_walled, fixtures: [great_pool, sluice, puddle, gourd_lamp, gourd_lamp],
         text: Four paths meet at a tank. The tank has been coming to meet them.}
      - {name: Rhubarb forcers, shape: round, ambience: drip, fixtures: [pots, pots, pots, pots, puffball, pit, gourd_lamp, puddle],
         text: "It is kept in the dark, under jars, until it is sweet. You can hear it creaking, and making plans."}
      - {name: Ha-ha, shape: gallery, ambience: garden_rain, theme: garden_hedged, fixtures: [ledge, duckweed, gnome, rake, sunflower],
         text: The lawn stops without warning. It is named for what everyone else says.}
      - {name: Bonfire corner, shape: ell, ambience: garden_rain, fixtures: [bonfire, bonfire, nettles, crate, oil_flask],
         text: The weeds are brought here and burnt. They come back for the warmth.}
      - {name: Topiary, shape: cross, ambience: garden_rain, theme: garden_hedged, fixtures: [topiary, topiary, topiary, topiary, sluice, pool, sunflower],
         text: Every bush has been clipped into a loaf. She has thought of nothing else for a long time.}
      - {name: Onion loft, shape: apse, theme: garden_walled, fixtures: [crate, crate, hive, pit, gourd_lamp, seed_tin],
         text: You are not sad. It is only the room.}
      - {name: Vinery, shape: gallery, ambience: garden_rain, theme: garden_glass, from_floor: 2, fixtures: [bean_poles, bean_poles, sluice, puddle, pool, sunflower],
         text: "The grapes are the size of heads, and hang at about that height."}
      - {name: Melon pit, shape: round, ambience: garden_rain, theme: garden_glass, from_floor: 2, fixtures: [great_pit, pumpkin, pumpkin, rake, sunflower, puddle],
         text: Each melon has its own hammock. One of them turns over.}
      - {name: Stove house, shape: hall, ambience: garden_rain, theme: garden_glass, from_floor: 2, fixtures: [brazier, brazier, pots, pots, bean_net, oil_barrel],
         text: It is like being breathed on. Your bootlaces have put out leaves.}
      - {name: Cucumber frames, shape: ell, ambience: drip, theme: garden_glass, from_floor: 2, fixtures: [cabbage, cabbage, roller, duckweed, pool, gourd_lamp],
         text: "They are grown in glass tubes, to keep them straight. It has not worked on their characters."}
      - {name: Palm house, shape: cross, ambience: garden_rain, theme: garden_glass, from_floor: 2, fixtures: [apple_tree, apple_tree, great_pool, hive, sunflower, sunflower],
         text: "The glass goes up sixty feet, to let in the view of the rock."}
      - {name: Mushroom cellar, shape: cave, ambience: drip, theme: garden_roots, fixtures: [puffball, puffball, puffball, bonfire, gourd_lamp, puddle],
         text: They were not here when you came in. Nor were those.}
      - {name: Soakaway, shape: cave, ambience: river, theme: garden_roots, from_floor: 2, fixtures: [great_pool, puddle, sluice, gourd_lamp],
         text: "All the water in the garden comes here to leave, and finds that there is a queue."}
      - {name: Under the carrots, shape: cave, ambience: drip, theme: garden_roots, from_floor: 2, fixtures: [taproot, taproot, taproot, pit, puffball, gourd_lamp, puddle],
         text: "They come through the roof, and go on through the floor. So this is what they are up to."}
      - {name: Worm casts, shape: cave, ambience: drip, theme: garden_roots, from_floor: 3, fixtures: [ledge, taproot, nettles, rake, gourd_lamp],
         text: "The passage is perfectly round, and has been through something."}
      - {name: Potato clamp, shape: round, ambience: drip, theme: garden_roots, from_floor: 3, fixtures: [pumpkin, pumpkin, roller, pool, seed_tin, gourd_lamp],
         text: Forty tons are stored here against the winter. All those eyes.}

fixtures:
  sunflower:
    class: light
    name: Sunflower
    at: side
    properties: {sprite: props/garden_sunflower, radius: 4, colour: "#e8c060", flicker: false, description: "There was no sun to follow, so it has gone into the business itself."}
  gourd_lamp:
    class: light
    name: Lantern gourd
    at: side
    properties: {sprite: props/garden_gourd, radius: 3, colour: "#a8e070", description: It is full of fireflies.}
  bonfire:
    class: light
    name: Weed burner
    properties: {sprite: props/brazier, solid: true, radius: 3, colour: "#ff8a3c", ability: tip_brazier, description: "Embers in an iron basket, on three thin legs."}
  sluice:
    class: feature
    name: Sluice
    properties: {sprite: props/garden_sluice, solid: true, ability: open_sluice, description: There is a great deal of water leaning on it.}
  roller:
    class: feature
    name: Garden roller
    properties: {sprite: props/garden_roller, solid: true, ability: shove_roller, description: "Half a ton of iron, and well oiled."}
  hive:
    class: feature
    name: Beehive
    properties: {sprite: props/garden_hive, solid: true, ability: kick_hive, description: It hums on a rising note.}
  puffball:
    class: feature
    name: Puffball
    properties: {sprite: props/garden_puffball, solid: true, ability: burst_puffball, description: It is as tight as a drum.}
  rake: {class: trap, name: Rake, properties: {sprite: props/garden_rake, plain: true, monsters: true, scene: garden_rake}}
  cabbage: {class: feature, name: Cabbage, at: rows, properties: {sprite: props/garden_cabbage, solid: true, description: This one is only a cabbage.}}
  bean_poles: {class: feature, name: Bean poles, at: rows, properties: {sprite: props/garden_bean_poles, solid: true, flammable: true}}
  topiary: {class: feature, name: Box loaf, at: rows, properties: {sprite: props/garden_topiary, solid: true, flammable: true}}
  pots: {class: feature, name: Flowerpots, at: side, properties: {sprite: props/garden_pots, solid: true}}
  pumpkin: {class: feature, name: Pumpkin, properties: {sprite: props/garden_pumpkin, solid: true, movable: true, description: It would roll.}}
  gnome: {class: feature, name: Gnome, at: side, properties: {sprite: props/garden_gnome, solid: true, description: "Plaster, you hope."}}
  taproot: {class: feature, name: Carrot, properties: {sprite: props/garden_taproot, solid: true, description: This is the middle of it.}}
  apple_tree: {class: feature, name: Apple tree, at: side, properties: {sprite: props/garden_apple_tree, solid: true}}
  seed_tin: {class: feature, name: Seed tin, at: corner, properties: {sprite: props/cash_box, solid: true, scene: garden_seed_tin}}
  bean_net: {class: surface, spread: 5, properties: {surface: web}}
  duckweed: {class: surface, spread: 6, properties: {surface: duckweed}}
  nettles: {class: surface, spread: 4, at: side, properties: {surface: nettles}}
  garden_gate: {class: door, name: Garden gate, properties: {sprite: props/barred_door, key: mossy_key, description: The key will be under a flowerpot. There are nine thousand flowerpots.}}
  mossy_key: {class: item, at: wall, properties: {item: mossy_key}}
  briar_door: {class: door, name: Briar door, properties: {sprite: props/heavy_door, key: secateurs, description: A rose has tied it shut. It would take secateurs.}}
  secateurs: {class: item, at: wall, properties: {item: secateurs}}
  water_gate:
    class: door
    name: Water gate
    properties: {sprite: props/barred_door, scene: garden_water_gate, description: It is held shut by the weight of water in a pipe.}
  stopcock:
    class: feature
    name: Stopcock
    at: wall
    properties: {sprite: props/garden_pump, solid: true, scene: garden_stopcock, description: A lead pipe runs from it into the wall.}
  dead_hedge:
    class: feature
    name: Dead hedge
    properties: {sprite: props/barricade, solid: true, scene: barricade, description: "The only dry thing in the garden, with something gleaming behind it."}

items:
  mossy_key:
    name: Mossy key
    description: It has been under a flowerpot so long that it has a lawn.
    key: true
    stays: true
  secateurs:
    name: Secateurs
    description: Roses draw back as you pass.
    key: true
    stays: true

scenes:
  garden_rake:
    text: "{who} finds the rake."
    do: [{sound: rake_thwack}, {damage: 4}, {condition: staggered, for: 1 round}]
  garden_seed_tin:
    choices:
      - say: Prise it open
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{tell: Somebody has been saving up to sow these.}, {coins: 18}, {change: {description: Empty.}}, close]
  garden_water_gate:
    text: A lead pipe runs from it, humming, to a stopcock in some other part of the garden.
  garden_stopcock:
    choices:
      - say: Turn it off
        once: true
        intent: progress
        do:
          - {sound: glug}
          - tell: The pipe knocks three times, and clears its throat. Far off, a gate lets go.
          - {unlock: true, who: Water gate}
  garden_grows_over:
    do:
      - {sound: rumble}
      - tell: >-
          Behind you, the way that you came has had a good year. You could not get a knife into it. But a
          root has shouldered through the far wall, and left room to follow.
      - {ground: wall, at: old_way}
      - {ground: floor, at: new_way}

tables:
  garden_gleanings:
    rows: [{coins: 3d6+6, weight: 3}, {table: magic_minor, weight: 3}, oil_flask, golden_pippin, stamina_potion]
  garden_pests: {every_row: true, rows: [{monster: midges}, {monster: lobworm}]}
  garden_rounds: {every_row: true, rows: [{monster: under_gardener}, {monster: ditch_pike, count: 2}]}
