# A small delve that uses each section which generated floors and campaigns need.
pack: {id: cairn, name: The Cairn, format: 1}
adventures:
  cairn:
    name: The Cairn
    recipe: cairn
    theme: cairn
    delve: true
    oil: 300
    storeys: [{name: Under the stones, theme: crypt}]
    outfit: [rope]
    wanderers: {tables: [cairn_prowlers], every: 1d6 rounds, most: 1}
themes:
  cairn:
    extends: gaol
    floor: floors/earth
    water: channels/Stream
    stains: [litter/moss bed, litter/moss]
    hangings: hangings/chains
    clutter: furniture/urn
    plenty: 150
recipes:
  cairn:
    rooms: rooms
    floors:
      - {rooms: 6, budget: 12, rank: 1, drawn: [fight], patterns: [lock_and_key, patrol, changed_way_back], loot: cairn_goods}
    arrival: [basin]
    prize: prize_chest
    collapse: cairn_falls
    obstacles: [{bar: bronze_door, answer: bronze_key}, {bar: barricade, answer: oil_flask, optional: true}]
    groups:
      - {front: [zombie], back: [goblin], likes: [pit], asleep: 50, to_floor: 2}
    places:
      - {name: Long chamber, text: The roof is one stone., shape: gallery, fixtures: [torch, torch, pit, slick]}
      - {name: Robbers' hole, text: They got in., shape: cave, theme: cairn, ambience: drip, fixtures: [pool]}
fixtures:
  bronze_door: {class: door, name: Bronze door, properties: {key: bronze_key}}
  bronze_key: {class: item, at: wall, properties: {item: bronze_key}}
  slick: {class: surface, spread: 4, at: middle, properties: {surface: oil}}
items:
  bronze_key: {name: Bronze key, key: true}
scenes:
  cairn_falls: {do: [{ground: pit, at: old_way}, {ground: floor, at: new_way}]}
tables:
  cairn_goods: {rows: [2d6 gp, {table: magic_minor, weight: 2}]}
  cairn_prowlers: {every_row: true, rows: [{monster: goblin, count: 2}]}
conditions:
  wish_short_fuse:
    name: Short Fuse
    description: Whoever wounds you takes 3 fire damage.
    on_hurt: [{damage: 3, kind: fire, if: {foe: true}}]
    wish: {catch: Cold does you double damage., needs: melee}
  stout: {name: Stout, modifiers: {protection: 1}}
omens:
  stout_foes: {name: Stout foes, description: They shrug off blows., bonus: 15, share: 33, oil: 50, monsters: [stout]}
deeds:
  cairn_alone: {name: Alone, description: Win alone., adventure: cairn, at_most: {heroes: 1}}
ambitions:
  cairn_locks: {name: Pride, description: Open three locks., count: locks, at_least: 3, pays: 10 gp}
campaigns:
  cairns: {name: Cairns}
chapters:
  first_cairn: {campaign: cairns, adventure: cairn, name: The Cairn, order: 1, teaser: It hums, reward: 30 gp}
