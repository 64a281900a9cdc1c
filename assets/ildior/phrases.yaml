# How fights in Ildior are told.
phrases:
  ildior_guard_wound:
    when: wound
    monster: [ildior_guard, keep_sentry, valley_gate_guard]
    say:
      - "{by} strikes {who} just as the drill book says."
      - "{by} has done this before, and {who} bleeds for it."
  conscript_wound:
    when: wound
    monster: [conscript, keep_recruit, deaf_conscript]
    say:
      - "{by} hits {who}, and looks appalled."
      - "{by} swings with both eyes shut, and catches {who}."
  conscript_kill:
    when: kill
    monster: [conscript, keep_recruit, deaf_conscript]
    say:
      - "{by} cuts down {who}, who should have been getting the harvest in."
      - "{who} falls to {by}. Somebody will be waiting up for him."
  officers_hit:
    when: hit
    monster: [guard_captain, officer, press_sergeant]
    say:
      - "{by} hits {who}, who is not used to being answered back."
      - "{by} spoils {who}'s turnout."
  press_ganger_wound:
    when: wound
    monster: [press_ganger, press_sergeant]
    say:
      - "{by} gives {who} a taste of army life."
      - "{by} hits {who} where it will not show."
  hounds_wound:
    when: wound
    monster: [war_hound, night_wolf]
    say:
      - "{by} comes in low, and its teeth meet in {who}."
      - "{by} worries at {who}, and will not be shaken off."
  hounds_kill:
    when: kill
    monster: [war_hound, night_wolf]
    say:
      - "{by} meets {who} in mid-leap, and it lands in a heap."
      - "{who} snaps once more at {by}, and lies still."
  crow_wound:
    when: wound
    monster: [gibbet_crow]
    say:
      - "{by} goes for {who}'s eyes, out of habit."
      - "{by} takes a sample of {who}."
  swarm_wound:
    when: wound
    monster: [bee_swarm]
    say:
      - "{by} finds every gap in {who}'s clothing."
      - "{who} is stung in more places than can be counted."
  troll_wound:
    when: wound
    monster: [bridge_troll]
    say:
      - "{by} takes its toll of {who}."
      - "{by} cuffs {who} with a hand like a wet boulder."
  orc_wound:
    when: wound
    monster: [orc_envoy, keep_orc, orc_champion]
    say:
      - "{by} opens negotiations with {who}."
      - "{by} hacks at {who}, grinning round his tusks."
  leech_wound:
    when: wound
    monster: [drain_leech, grave_worm]
    say:
      - "{by} fastens on {who} with a soft, wet sound."
      - "{by} finds {who} by the warmth."
  wight_wound:
    when: wound
    monster: [barrow_wight]
    say:
      - "{by} touches {who}, and it is like midwinter underground."
      - "{who} feels the cold of {by} to the marrow."
  bone_heap_hit:
    when: hit
    monster: [bone_heap, crypts_oddments]
    say:
      - "{by} scatters some of {who}, with a sound like dominoes."
      - "{by} knocks somebody's shin out of {who}."
  drowned_wound:
    when: wound
    monster: [drowned_one]
    say:
      - "{by} paws at {who}, streaming black water."
      - "{by} drags at {who} with swollen hands."
  embalmer_wound:
    when: wound
    monster: [embalmer]
    say:
      - "{by} makes a neat first incision in {who}."
      - "{by} starts work on {who}, a little early."
  host_wound:
    when: wound
    monster: [host_soldier]
    say:
      - "{by} strikes {who}, obeying an order given long ago."
      - "{by} wounds {who} without a sound."
  host_kill:
    when: kill
    monster: [host_soldier]
    say:
      - "{by} gives {who} a discharge at last."
      - "{who} falls out of the ranks, at a blow from {by}."
  vornthrave_hit:
    when: hit
    monster: [vornthrave]
    say:
      - "{by} strikes {who}, who had forgotten that it could be done."
      - "{who} stares at the mark that {by} has made."
  demon_wound:
    when: wound
    monster: [night_demon]
    say:
      - "A piece of the night that is {by} closes on {who}."
      - "{by} tears at {who}, almost tenderly."
