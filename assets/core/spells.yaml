# A spell reaches 8 cells unless it says otherwise.
spells:
  fire_bolt:
    name: Fire Bolt
    active_points: 10
    description: 1d6 damage, less armour.
    cost: 1
    colour: "#ff8c30"
    do:
      - {damage: 1d6, kind: fire, armour: true, about: Fire Bolt}
  force_bolt:
    name: Force Bolt
    active_points: 15
    description: 1d6 damage, past armour.
    cost: 2
    colour: "#9ec8ff"
    do:
      - {damage: 1d6, kind: force, about: Force Bolt}
  flame_cone:
    name: Flame Cone
    active_points: 15
    description: 1d6 fire damage, less armour, to all in a cone 3 cells long.
    cost: 2
    shape: cone
    colour: "#ff7a28"
    do:
      - {damage: 1d6, kind: fire, armour: true}
  fireball:
    name: Fireball
    active_points: 25
    description: 1d3 fire damage to all within a cell of where it bursts, and the floor burns. LUCK halves it.
    cost: 4
    shape: burst
    resist: half
    colour: "#ff6020"
    do:
      - {damage: 1d3, kind: fire}
      - {surface: fire}
  sleep:
    name: Sleep
    active_points: 12
    description: One foe sleeps for 5 minutes, or until woken. LUCK resists; the mindless ignore it.
    cost: 2
    resist: luck
    colour: "#7c88e8"
    do:
      - {condition: asleep, for: 5 minutes}
  weakness:
    name: Weakness
    active_points: 8
    description: One foe within 5 cells has −1 SKILL and −1 on the damage die for 5 minutes. LUCK resists.
    cost: 1
    range: 5
    resist: luck
    colour: "#90b048"
    do:
      - {condition: weakened, for: 5 minutes}
  fear:
    name: Fear
    active_points: 10
    description: One foe flees for 1d3 rounds. The mindless and the fearless ignore it.
    cost: 1
    colour: "#d04868"
    do:
      - {condition: afraid, for: 1d3 rounds}
  stamina:
    name: Stamina
    active_points: 5
    description: Restores 2 STAMINA.
    cost: 1
    target: friend
    colour: "#70e090"
    do:
      - restore: {stamina: 2}
  ward:
    name: Ward
    active_points: 5
    description: Turns missiles aside for 5 minutes.
    cost: 1
    target: friend
    colour: "#70d8d0"
    do:
      - {condition: warded, for: 5 minutes}
  levitate:
    name: Levitate
    active_points: 12
    description: Lifts one friend over a gap or out of a pit, within 5 minutes.
    cost: 2
    target: friend
    colour: "#c0e8ff"
    do:
      - {condition: levitating, for: 5 minutes}
  light:
    name: Light
    active_points: 3
    description: Something you carry shines like a lantern for an hour, and takes no hand. It also ends a Darkness.
    cost: 1
    target: object
    colour: "#fff0b0"
    do:
      - {light: 6, for: 1 hour}
  darkness:
    name: Darkness
    active_points: 8
    description: For 3 minutes no light or sight reaches within 5 cells of where you stand, not even Dark Seeing.
    cost: 1
    target: self
    colour: "#503078"
    do:
      - {darkness: 5, for: 3 minutes}
  open:
    name: Open
    active_points: 8
    description: Opens a lock. A chest resists it, at −4.
    cost: 1
    target: lock
    colour: "#ffd860"
    do: [unlock]
  counterspell:
    name: Counterspell
    active_points: 15
    description: Ends a spell.
    cost: 2
    target: spell
    colour: "#f0f0ff"
    do: [dispel]
  raise_skeleton:
    name: Raise Skeleton
    description: An hour's casting over a corpse gives you a servant.
    cost: 6
    target: corpse
    time: 1 hour
    colour: "#80f0a0"
    do:
      - tell: The bones climb out of what they no longer need, and stand waiting for orders.
      - {spawn: skeleton, ally: true}
      - remove: actor
