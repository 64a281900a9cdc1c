# Prices are here, not in `value`, because whatever has a value counts as treasure when it is found.
outfitters:
  town:
    stock:
      - {item: dagger, price: 2}
      - {item: shortsword, price: 6}
      - {item: sword, price: 10}
      - {item: hand_axe, price: 5}
      - {item: battle_axe, price: 14}
      - {item: club, price: 1}
      - {item: large_club, price: 4}
      - {item: staff, price: 1}
      - {item: spear, price: 7}
      - {item: short_bow, price: 8}
      - {item: long_bow, price: 14}
      - {item: arrows, count: 10, price: 1}
      - {item: throwing_dagger, price: 2}
      - {item: leather_cuirass, price: 6}
      - {item: leather_hauberk, price: 12}
      - {item: chain_cuirass, price: 20}
      - {item: chain_hauberk, price: 80}
      - {item: plate, price: 250}
      - {item: small_shield, price: 4}
      - {item: large_shield, price: 10}
      - {item: meal, price: 5 sp}
      - {item: stamina_potion, price: 30}
      - {item: woundwort, price: 3}
      - {item: rope, price: 1}
      - {item: oil_flask, price: 2}
      - {item: lock_picks, price: 5}
      - {item: moonstone, price: 60}
    spells:
      [fire_bolt, force_bolt, sleep, weakness, fear, stamina, ward, levitate, light, darkness, open, counterspell,
       flame_cone, fireball, frost, lightning, fire_wall, thunderclap, gust, grasp, grease, web, fog, cloudburst,
       miasma, exchange, blink, hush, flame_blade, stoneskin]
