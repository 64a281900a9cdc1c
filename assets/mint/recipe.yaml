recipes:
  mint:
    rooms: ../../maps/mint/rooms
    floors:
      - {rooms: 8, budget: 42, rank: 1, drawn: [entrance, set_piece, fight], loot: mint_wages}
      - {rooms: 9, budget: 56, rank: 2, drawn: [entrance, set_piece, set_piece], loot: mint_wages}
      - {rooms: 7, budget: 48, rank: 3, drawn: [fight, boss], loot: mint_takings}
    arrival: [basin, torch]
    prize: prize_chest
    collapse: mint_cave_in
    obstacles:
      - {bar: vault_door, answer: master_die}
      - {bar: wages_gate, answer: wages_key}
      - {bar: drop_gate, answer: gate_lever}
      - {bar: barricade, answer: oil_flask, optional: true}
    groups:
      - {front: [coin_clipper, coin_clipper], back: [slinger, slinger], to_floor: 1}
      - {front: [shield_bearer, coin_clipper], back: [slinger, oiler], to_floor: 1, likes: [pit, ledge, great_pit]}
      - {front: [stoker, coin_clipper], back: [oiler, slinger], to_floor: 1, likes: [mint_barrel, spilt_oil]}
      - {front: [tongsman, tongsman], back: [slinger], to_floor: 1, likes: [molten_gold, brazier]}
      - {front: [crucible, coin_clipper, stoker], back: [assayer], to_floor: 1, likes: [puddle, pool]}
      - {front: [shield_bearer, stoker], back: [oiler, slinger, assayer], from_floor: 2, likes: [mint_barrel, spilt_oil]}
      - {front: [crucible, crucible, tongsman], back: [tongsman, slinger], from_floor: 2, likes: [puddle, pool]}
      - {front: [stamper, coin_clipper], back: [assayer], from_floor: 2, likes: [coin_press], asleep: 30}
      - {front: [shield_bearer, shield_bearer], back: [slinger, slinger, oiler], from_floor: 2, likes: [pit, ledge, great_pit]}
      - {front: [stoker, stoker, coin_clipper], back: [tongsman, oiler], from_floor: 2, likes: [coal, molten_gold]}
      - {front: [stamper, shield_bearer], back: [tongsman, assayer], from_floor: 3, likes: [coin_press]}
      - {front: [stamper, crucible], back: [stoker, oiler, slinger], from_floor: 3}
    places:
      - name: Blanking shop
        text: Sheets of gold lean along the wall, so full of round holes that they look like lace.
        theme: mint_plated
        ambience: presses
        fixtures: [torch, torch, coin_press, coin_press, anvil, loose_coin]
      - name: Smithy
        text: Every hammer here has been borrowed, and has somebody else's name on it.
        shape: apse
        theme: mint_furnaces
        ambience: foundry
        fixtures: [furnace, anvil, anvil, brazier, coal, puddle]
      - name: Spoil heap
        text: What is not gold is thrown down here. Some of it had names.
        shape: cave
        theme: mint_diggings
        ambience: drip
        fixtures: [ledge, pit, fungus, fungus, coal]
      - name: Weighing hall
        text: Both pans of the great scales are on the floor. The King does not care to be told that there is less of anything.
        shape: cross
        theme: mint_offices
        ambience: counting
        fixtures: [scales, mint_pillar, mint_pillar, mint_pillar, mint_pillar, torch, torch, table]
      - name: Pouring floor
        text: Gold lies about in the gutters like rain, and is about as safe to step in as it looks.
        shape: round
        theme: mint_furnaces
        ambience: foundry
        fixtures: [molten_gold, ladle, ladle, quench_flask]
      - name: Pay office
        text: There is a window for wages and a window for fines. Only the second has a queue worn into the floor.
        shape: ell
        theme: mint_offices
        ambience: counting
        fixtures: [ledgers, table, table, candle, brazier, coin_heap]
      - name: Lamp store
        text: A sign says NO NAKED FLAMES. It has been burnt at one corner, and replaced, and burnt.
        shape: hall
        fixtures: [oil_vat, mint_barrel, mint_barrel, spilt_oil, crate, fungus]
      - name: Sump
        text: All the water that is kept from the King ends up here, sulking.
        shape: cave
        theme: mint_diggings
        ambience: drip
        fixtures: [pool, puddle, fungus, fungus, quench_flask]
      - name: Drop shaft
        text: The quickest way to the next floor. No goblin has used it twice.
        shape: round
        fixtures: [great_pit, torch, torch, crate, crate]
      - name: Milling gallery
        text: Here the little grooves are put on the edges, by goblins with very small files and no hope.
        shape: gallery
        theme: mint_plated
        ambience: presses
        fixtures: [torch, torch, table, table, loose_coin, brazier]
      - name: Tea room
        text: Forty mugs hang on forty nails. The notice says that the break is from three o'clock until three o'clock.
        shape: hall
        to_floor: 2
        fixtures: [tea_urn, table, table, torch, torch, crate]
      - name: Old seam
        text: They dug here before the wish, when gold had to be found. The pick marks stop in the middle of a stroke.
        shape: cave
        theme: mint_diggings
        fixtures: [pit, coal, coal, mint_barrel, fungus]
      - name: Bullion passage
        text: Ingots are stacked to the roof on both sides. They turn out to be holding it up.
        shape: gallery
        theme: mint_offices
        from_floor: 2
        fixtures: [mint_pillar, mint_pillar, mint_pillar, mint_pillar, coin_heap, torch, torch]
      - name: Reject pit
        text: Coins on which the King looks happy are thrown down here. It is not very full.
        shape: apse
        fixtures: [great_pit, brazier, brazier, loose_coin]
      - name: Annealing ovens
        text: The heat leans on you. Something in the far oven is knocking, politely.
        shape: cross
        theme: mint_furnaces
        ambience: foundry
        fixtures: [furnace, coal, coal, forge_fire, forge_fire, mint_barrel]
      - name: Die vault
        text: Three hundred years of the King's face, cut backwards. You can watch the mouth open, shelf by shelf.
        shape: apse
        theme: mint_offices
        from_floor: 2
        ambience: counting
        fixtures: [courtier, courtier, coin_press, coin_press, torch, torch, coin_heap]
      - name: Pickling room
        text: Vats of acid, in which the coins are made bright and the goblins short.
        shape: ell
        theme: mint_plated
        fixtures: [puddle, pool, crate, crate, torch, brazier]
      - name: Sweepings
        text: The floor is swept hourly, and the sweepings are weighed, and so is the sweeper.
        shape: hall
        fixtures: [loose_coin, loose_coin, pit, brazier, torch]
      - name: Foremen's mess
        text: It is just like the goblins' own, but for a carpet painted on the floor.
        shape: round
        theme: mint_offices
        from_floor: 2
        fixtures: [tea_urn, table, table, brazier, brazier]
      - name: Flue
        text: A hot wind goes by on its way up, carrying a smell of pennies and one glove.
        shape: gallery
        theme: mint_furnaces
        ambience: foundry
        fixtures: [forge_fire, forge_fire, coal, coal, ledge]
      - name: Hall of Returns
        text: Golden figures stand in rows, each holding out a purse. They came to ask for their money back.
        shape: cross
        theme: mint_offices
        from_floor: 3
        fixtures: [courtier, courtier, courtier, courtier, brazier, brazier, quench_flask]
      - name: Cooper's corner
        text: Barrels for oil and barrels for water, in one stack. The labels are in another.
        shape: ell
        fixtures: [mint_barrel, mint_barrel, crate, crate, puddle, oil_flask, torch]

fixtures:
  mint_pillar:
    extends: pillar
    properties: {sprite: props/mint_pillar, solid: true, description: "Black with soot, and hard on anyone who is thrown at it."}
  mint_barrel:
    extends: oil_barrel
    properties: {sprite: props/oil_barrel, solid: true, movable: true, ability: stave_barrel, burn_scene: mint_barrel_bursts, description: It leaks. One spark would do.}
  coin_press:
    class: trap
    name: Coin press
    properties: {sprite: props/mint_press, scene: mint_press, plain: true, monsters: true, description: It comes down on whatever is put under it.}
  anvil: {class: feature, name: Anvil, properties: {sprite: props/mint_anvil, solid: true, description: It has the King's face on it. Everything has.}}
  furnace: {class: light, name: Furnace, at: wall, properties: {sprite: props/mint_furnace, solid: true, radius: 4, colour: "#b0501c"}}
  forge_fire: {class: surface, name: Forge fire, properties: {surface: fire, permanent: true}}
  molten_gold: {class: surface, at: middle, spread: 5, properties: {surface: molten_gold, permanent: true}}
  loose_coin: {class: surface, spread: 6, properties: {surface: loose_coin}}
  ladle:
    class: feature
    name: Great ladle
    properties: {sprite: props/mint_ladle, solid: true, ability: tip_ladle, description: It is full to the lip.}
  coal:
    class: feature
    name: Coal
    at: side
    properties: {sprite: props/mint_coal, solid: true, burn_scene: mint_coal_catches, description: It only wants a light.}
  fungus: {class: light, name: Fungus, at: side, properties: {sprite: props/mint_fungus, radius: 2, colour: "#28d8d0", flicker: false}}
  scales: {class: feature, name: Scales, at: wall, properties: {sprite: props/mint_scales, solid: true, description: One pan has a lump of wax under it.}}
  ledgers: {class: feature, name: Ledgers, at: wall, properties: {sprite: props/mint_ledgers, solid: true, scene: mint_ledgers}}
  courtier:
    class: feature
    name: Courtier
    at: rows
    properties: {sprite: props/golden_seeker, solid: true, description: The likeness is very good. It goes all the way through.}
  coin_heap: {class: feature, name: Heap of coin, at: corner, properties: {sprite: props/mint_coin_heap, solid: true, scene: mint_coin_heap}}
  tea_urn:
    class: feature
    name: Tea urn
    at: wall
    properties: {sprite: props/keep_copper, solid: true, scene: mint_tea, description: "Goblin tea, for the break that never comes."}
  oil_vat: {class: feature, name: Oil vat, at: wall, properties: {sprite: props/mint_vat, solid: true, scene: mint_oil_vat}}
  quench_flask: {class: item, at: side, properties: {item: quench_flask}}
  vault_door:
    class: door
    name: Vault door
    properties: {sprite: props/mint_vault_door, key: master_die, description: "In the middle is a hollow, in the shape of a screaming face."}
  master_die: {class: item, at: wall, properties: {item: master_die}}
  wages_gate:
    class: door
    name: Paymaster's gate
    properties: {sprite: props/barred_door, key: wages_key, description: "A card says BACK IN FIVE MINUTES, in a script that has not been used for a century."}
  wages_key: {class: item, at: wall, properties: {item: wages_key}}
  drop_gate:
    class: door
    name: Drop gate
    properties: {sprite: props/heavy_door, scene: mint_drop_gate, description: "It has no handle. A chain runs from it along the roof, and out of the room."}
  gate_lever:
    class: feature
    name: Gate lever
    at: wall
    properties: {sprite: props/lever, solid: true, scene: mint_gate_lever, description: A chain runs from it along the roof.}

items:
  wages_key: {name: Paymaster's key, description: It has hardly been used., sprite: items/master_die, key: true, stays: true}

scenes:
  mint_drop_gate:
    text: It weighs as much as a house. The chain that lifts it goes off along the roof, to a lever somewhere.
  mint_gate_lever:
    choices:
      - say: Pull it
        once: true
        intent: progress
        do:
          - {sound: rumble}
          - tell: The chain runs, and a long way off something heavy goes up.
          - change: {sprite: props/lever_pulled}
          - {unlock: true, who: Drop gate}
  mint_cave_in:
    do:
      - {sound: rumble}
      - tell: >-
          A wire parts under your foot. Behind you, a length of the passage is written off, and goes down with a
          roar. The shock brings down a wall on the far side of this room, and there is a way beyond it.
      - {ground: pit, at: old_way}
      - {ground: floor, at: new_way}

tables:
  mint_wages:
    rows: [{coins: 3d6+12, weight: 3}, {table: magic_minor, weight: 3}, oil_flask, quench_flask, meal]
  mint_takings:
    rows: [{coins: 3d6+20, weight: 2}, {table: magic_minor, weight: 2}, {item: quench_flask, weight: 2}, stamina_potion]
  mint_day_shift: {every_row: true, rows: [{monster: coin_clipper, count: 2}, {monster: slinger}]}
  mint_night_shift: {every_row: true, rows: [{monster: tongsman}, {monster: stoker}, {monster: oiler}]}
