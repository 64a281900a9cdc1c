recipes:
  court:
    rooms: ../../maps/court/rooms
    floors:
      - {rooms: 8, budget: 42, rank: 1, drawn: [entrance, set_piece, fight], loot: court_leavings}
      - {rooms: 9, budget: 54, rank: 2, drawn: [entrance, set_piece, set_piece], loot: court_leavings}
      - {rooms: 7, budget: 44, rank: 2, drawn: [fight, boss], loot: court_leavings}
    arrival: [basin, girandole, girandole, lamp_oil_urn]
    prize: prize_chest
    collapse: court_change_partners
    obstacles:
      - {bar: gilt_door, answer: gilt_key}
      - {bar: ushers_door, answer: invitation}
      - {bar: mirror_door, answer: winding_handle}
      - {bar: ice_swan, answer: hot_toddy, optional: true}
    groups:
      - {front: [footman, footman, footman], back: [fiddler], to_floor: 1, likes: [low_chandelier]}
      - {front: [old_beau, waltzer], back: [chaperone], to_floor: 1, likes: [glass_tower]}
      - {front: [polisher, footman, footman], back: [cupid], to_floor: 1, likes: [waxed_floor, pit, ledge]}
      - {front: [duellist, footman], back: [cupid], to_floor: 1, likes: [pier_glass, pool]}
      - {front: [old_beau, footman], back: [cheval_glass], to_floor: 1, likes: [pier_glass]}
      - {front: [marble_muse, footman], back: [cupid], to_floor: 1, likes: [statue], asleep: 0}
      - {front: [waltzer, waltzer, old_beau], back: [fiddler], from_floor: 2, likes: [low_chandelier, waxed_floor]}
      - {front: [blancmange, footman, footman], back: [cupid], from_floor: 2, likes: [punch_bowl, glass_tower]}
      - {front: [duellist, waltzer], back: [cheval_glass], from_floor: 2, likes: [pier_glass]}
      - {front: [marble_muse, polisher, old_beau], back: [chaperone], from_floor: 2, likes: [statue], asleep: 0}
      - {front: [duellist, old_beau], back: [chaperone, fiddler], from_floor: 2, likes: [pit, great_pit]}
      - {front: [blancmange, polisher], back: [cheval_glass], from_floor: 3, likes: [punch_bowl]}
      - {front: [marble_muse, marble_muse, waltzer], back: [fiddler], from_floor: 3, likes: [statue], asleep: 0}
    places:
      - {name: Blue drawing room, shape: apse, ambience: soiree, theme: court_mirrors, fixtures: [girandole, girandole, settee, settee, low_chandelier, table],
         text: "The conversation ran out in the first winter. They have been having it again."}
      - {name: Little ballroom, shape: round, ambience: soiree, theme: court_gilt, fixtures: [low_chandelier, low_chandelier, waxed_floor, sprung_board],
         text: "A ring has been worn in the floor, as deep as a gutter."}
      - {name: Retiring room, shape: ell, theme: court_damask, fixtures: [girandole, settee, pier_glass, rose_urn],
         text: "It is for ladies who feel faint. There is a queue, in chalk outline."}
      - {name: Ices room, shape: hall, ambience: soiree, theme: court_mirrors, fixtures: [girandole, glass_tower, glass_tower, table, punch_bowl],
         text: "Nothing here has been allowed to melt, and the lemon ones have grown bitter about it."}
      - {name: Long corridor, shape: gallery, ambience: soiree, theme: court_gilt, fixtures: [girandole, girandole, statue, statue, waxed_floor, serving_hatch],
         text: "It was built for sweeping down, and has been swept down very thin."}
      - {name: Fountain court, shape: round, ambience: drip, theme: court_marble, fixtures: [great_pool, girandole, girandole, rose_urn, rose_urn],
         text: "The fountain has been playing the same water since the night began."}
      - {name: Orchestra pit, shape: apse, ambience: soiree, theme: court_damask, fixtures: [great_pit, girandole, girandole, spinet],
         text: "It has been getting deeper. You can just make out the top of a harp."}
      - {name: Smoking room, shape: hall, ambience: soiree, theme: court_damask, fixtures: [brazier, settee, settee, table, girandole],
         text: "The gentlemen withdrew here for five minutes. The ash is up to the fender."}
      - {name: Orangery, shape: cross, ambience: drip, theme: court_mirrors, fixtures: [orange_tree, orange_tree, orange_tree, orange_tree, pool, low_chandelier],
         text: "Every tree is in blossom, and has been told that there will be no need for oranges."}
      - {name: Gallery of beauties, shape: gallery, theme: court_damask, fixtures: [girandole, girandole, pier_glass, statue, statue],
         text: "The portraits have been ageing instead of the guests. Most are now of a hat."}
      - {name: Plate room, shape: ell, theme: court_gilt, fixtures: [girandole, glass_tower, crate, crate, serving_hatch],
         text: "The spoons have been polished until they are only an idea."}
      - {name: Grand landing, shape: cross, ambience: soiree, theme: court_marble, fixtures: [marble_column, marble_column, marble_column, marble_column, ledge, low_chandelier],
         text: "It is for making entrances on. The balustrade has been leaned away."}
      - {name: Whispering alcove, shape: apse, ambience: soiree, theme: court_damask, fixtures: [girandole, settee, rose_urn, rose_urn, pier_glass],
         text: "Somebody has been about to propose in here for three hundred years."}
      - {name: Hall of echoes, shape: gallery, ambience: hum, theme: court_mirrors, fixtures: [girandole, girandole, pier_glass, pier_glass, waxed_floor],
         text: "You go off in both directions for ever. About the ninth of you is not keeping up."}
      - {name: Punch room, shape: round, ambience: soiree, theme: court_gilt, fixtures: [punch_bowl, punch_bowl, girandole, girandole, glass_tower],
         text: "It has been topped up every hour, and never once emptied. The ladle has dissolved."}
      - {name: Chandlery, shape: ell, theme: court_gilt, fixtures: [low_chandelier, low_chandelier, waxed_floor, oil_barrel, crate],
         text: "Here the candles are changed, by somebody who must not be seen doing it."}
      - {name: Clock room, shape: hall, ambience: hum, theme: court_marble, fixtures: [girandole, girandole, pit, spinet, sprung_board],
         text: "There are forty clocks, and each has had its hands tied behind its back."}
      - {name: Sunken terrace, shape: cave, ambience: drip, theme: court_marble, fixtures: [pool, statue, statue, girandole, orange_tree],
         text: "A moon has been painted on the rock, and is touched up on Thursdays."}
      - {name: Powder closet, shape: ell, theme: court_damask, fixtures: [girandole, pier_glass, settee, serving_hatch],
         text: "It lies in drifts. Here and there a wig has come up through it, like a crocus."}
      - {name: Kaleidoscope, shape: round, ambience: hum, theme: court_mirrors, fixtures: [low_chandelier, pier_glass, pier_glass, pit, pit],
         text: "Eight of you come in by eight doors, and all look as if they wish they had not."}
      - {name: Minstrels' walk, shape: gallery, ambience: soiree, theme: court_gilt, fixtures: [ledge, girandole, girandole, spinet, sprung_board],
         text: "Worn-out fiddles are stacked along the wall, like firewood. So are some fiddlers."}
      - {name: Breakfast room, shape: hall, theme: court_marble, fixtures: [table, table, girandole, girandole, punch_bowl, rose_urn],
         text: "It has never been used."}

fixtures:
  girandole:
    class: light
    name: Girandole
    at: side
    properties: {sprite: props/court_girandole, solid: true, radius: 5, colour: "#988870", description: The candles have not got any shorter.}
  low_chandelier:
    class: light
    name: Low chandelier
    properties: {sprite: props/court_chandelier, solid: true, radius: 5, colour: "#a09888", ability: swing_chandelier, description: "It has been let down for dusting, on a very long chain."}
  glass_tower:
    class: feature
    name: Champagne tower
    properties: {sprite: props/court_glasses, solid: true, ability: topple_glasses, description: It all depends on one at the bottom.}
  pier_glass:
    class: feature
    name: Veiled mirror
    properties: {sprite: props/court_pier_glass, solid: true, ability: turn_glass, description: It is the only honest one in the house.}
  punch_bowl:
    class: feature
    name: Punch bowl
    properties: {sprite: props/court_punch, solid: true, ability: light_punch, description: The air over it wavers.}
  lamp_oil_urn:
    class: feature
    name: Urn of lamp oil
    at: side
    properties: {sprite: props/court_oil_urn, solid: true, scene: court_oil_urn, description: It is scented with violets.}
  settee: {class: feature, name: Settee, at: side, properties: {sprite: props/court_settee, solid: true, flammable: true, description: It has never been sat on.}}
  spinet: {class: feature, name: Spinet, at: side, properties: {sprite: props/court_spinet, solid: true, description: The keys have been worn into spoons.}}
  rose_urn: {class: feature, name: Urn of roses, at: corner, properties: {sprite: props/court_urn, solid: true, description: They are just about to drop.}}
  orange_tree: {class: feature, name: Orange tree, at: rows, properties: {sprite: props/court_orange_tree, solid: true, flammable: true}}
  marble_column: {class: feature, name: Column, at: rows, properties: {sprite: props/court_column, solid: true, description: It is hard on anyone who is thrown at it.}}
  statue: {class: feature, name: Statue, at: side, properties: {sprite: props/court_statue, solid: true, description: This one is only a statue. Probably.}}
  waxed_floor: {class: surface, spread: 7, properties: {surface: beeswax}}
  sprung_board: {class: trap, name: Sprung board, properties: {sprite: props/court_spring, plain: true, monsters: true, scene: court_sprung_board}}
  serving_hatch: {class: trap, name: Serving hatch, properties: {sprite: props/court_hatch, plain: true, monsters: true, scene: court_serving_hatch}}
  gilt_door: {class: door, name: Gilt door, properties: {sprite: props/heavy_door, key: gilt_key, description: It is marked PRIVATE in very beautiful letters.}}
  gilt_key: {class: item, at: wall, properties: {item: gilt_key}}
  ushers_door: {class: door, name: Usher's door, properties: {sprite: props/barred_door, key: invitation, description: "A white glove sticks out of it, palm up, waiting for a card."}}
  invitation: {class: item, at: wall, properties: {item: invitation}}
  mirror_door:
    class: door
    name: Clockwork door
    properties: {sprite: props/heavy_door, scene: court_clockwork_door, description: It has run down.}
  winding_handle:
    class: feature
    name: Musical box
    at: wall
    properties: {sprite: props/court_musical_box, solid: true, scene: court_musical_box, description: A shaft runs from it into the wall.}
  ice_swan:
    class: feature
    name: Ice swan
    properties: {sprite: props/court_swan, solid: true, scene: court_ice_swan, description: Something gleams on the other side of it.}
  hot_toddy: {class: item, at: side, properties: {item: hot_toddy}}

scenes:
  court_oil_urn:
    choices:
      - say: Fill the lanterns
        once: true
        intent: progress
        if: {in_fight: false}
        do: [{refuel: 300}, {change: {description: The tap only sighs.}}, close]
  court_sprung_board:
    text: The floor is beautifully sprung. It springs {who}.
    do: [{sound: twang}, {damage: 3}, {condition: staggered, for: 1 round}]
  court_serving_hatch:
    text: The hatch flies up under {who}, with a tureen on it.
    do: [{sound: crash}, {damage: 4}, {noise: 8}]
  court_clockwork_door:
    text: It opens to a tune. The shaft that drives it runs off to a musical box in some other room.
  court_musical_box:
    choices:
      - say: Wind it up
        once: true
        intent: progress
        do:
          - {sound: glass_chime}
          - tell: A very small lady goes round on the lid. Far off, a door goes round with her.
          - {unlock: true, who: Clockwork door}
  court_ice_swan:
    text: It was on its way to the supper room, and has stuck in the door.
    choices:
      - say: Pour the hot toddy over it
        if: {party_has: hot_toddy}
        intent: progress
        do: [{take: hot_toddy, who: party}, {tell: "It sings one note, and is a puddle."}, {remove: self}, close]
      - say: Break its neck, loudly
        once: true
        intent: risk
        do:
          - noise: 14
          - test: strength
            modifier: -2
            pass: [{sound: shatter}, {tell: It goes all over the floor.}, {remove: self}]
            fail: [{tell: "It is true what they say about swans and arms."}, {damage: 2}]
          - close
  court_change_partners:
    do:
      - {sound: rumble}
      - tell: >-
          'All change!' calls somebody, and the walls do. The passage behind you takes two steps to the left
          and is gone. Another comes up on the far side, and bows.
      - {ground: wall, at: old_way}
      - {ground: floor, at: new_way}

tables:
  court_leavings:
    rows: [{coins: 3d6+8, weight: 3}, {table: magic_minor, weight: 3}, paper_mask, oil_flask, {item: stamina_potion, weight: 2}]
  court_footmen: {every_row: true, rows: [{monster: footman, count: 3}]}
  court_stragglers: {every_row: true, rows: [{monster: waltzer, count: 2}, {monster: footman}]}
