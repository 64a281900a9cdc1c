weapons:
  wightbane_dagger:
    extends: dagger
    name: Silver dagger
    description: Too soft to keep an edge. The hilt is engraved FOR BARROWS.
    traits: [silver]
    origin: elven
    rarity: 16
    value: 6
  valley_beak: {name: Beak, damage: [1, 1, 1, 1, 2, 2], sprite: claws}
  valley_stings: {name: Stings, damage: [1, 1, 2, 2, 2, 3], sprite: bite}

items:
  dark_lantern:
    name: Dark lantern
    description: A poacher's lamp. It lights two paces and gives nothing away, so long as your other lantern is shut.
    light: 2
    covert: true
    shutter: true
    rarity: 10
  bee_smoker:
    name: Bee smoker
    description: A tin of smouldering rag, with bellows, to be worn at the belt. Bees sink in its smoke, and trolls dislike the spark.
    traits: [smoky, fiery]
    stays: true
  elven_brooch:
    name: Elven brooch
    description: A bee in green gold. Small things catch the eye of whoever wears it. +2 AWARENESS.
    origin: elven
    rarity: 22
    value: 8
    worn: {awareness: 2}
  valley_cordial:
    name: Wolfsart's cordial
    description: What kept a man of seventy in the saddle. It restores 5 STAMINA.
    sprite: cloudy_potion
    unidentified: {name: Cloudy potion, description: Half a label says TWICE DAILY., sprite: cloudy_potion}
    rarity: 14
    fragile: true
    potion: true
    say: Drink
    do: [{restore: {stamina: 5}}]

conditions:
  pressed:
    name: Pressed
    description: A recruit's chalk mark on the shoulder. It passes for a livery until it rubs off.
    traits: [liveried]
    on_expire: [{tell: "{who} has lost the last of the chalk, and looks like an intruder."}]
  swarming:
    name: Swarming
    description: A sword passes through it. Each wound to it is 1 less, except from someone who carries smoke.
    modifiers: {protection: 1}
    foiled_by: [smoky]
  knitting:
    name: Knitting
    description: It regains 1 STAMINA each round, unless a foe carries something that smoulders or burns.
  leeched:
    name: Leeched
    description: It drinks 1 STAMINA each round, until a wound makes it let go.
  half_blind:
    name: Half blind
    description: Blood in one eye. -1 on attack totals.
    modifiers: {attack: -1}
  stinking:
    name: Stinking
    description: The drain has come along too. -2 to go unnoticed, until it wears or washes off.
    modifiers: {sneaking: -2}
