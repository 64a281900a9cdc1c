tables:
  takings:
    draws: 3
    repeats: false
    rows:
      - {coins: 6d6, weight: 3}
      - {item: oil_flask, count: 1d3, weight: 2}
      - {table: rarities}
      - woundwort
  rarities: {rows: [stamina_potion, mending_scroll]}
scenes:
  strongbox:
    text: The label says PETTY CASH AND EFFECTS OF THE DECEASED.
    choices:
      - {say: Empty it, once: true, do: [{loot: takings}, {change: {sprite: props/black_chest_open}}, close]}
