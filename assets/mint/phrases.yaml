# How fights in the Goblin Mint are told.
phrases:
  clipper_wound:
    when: wound
    monster: [coin_clipper]
    say:
      - "{by}'s shears take a little off the edge of {who}."
      - "{by} snips at {who}, at about the height of the knee."
  clipper_kill:
    when: kill
    monster: [coin_clipper]
    say:
      - "{by} takes {who} out of circulation."
      - "{by} cuts {who} short, and he was not long to begin with."
  slinger_kill:
    when: kill
    monster: [slinger]
    say:
      - "{by} catches up with {who}, and closes his account."
      - "{who} has nowhere left to back to, and {by} finishes him."
  shield_bearer_hit:
    when: hit
    monster: [shield_bearer]
    say:
      - "{by} finds a bit of {who} that the penny does not cover."
      - "{by} gets round the great penny, and {who} yelps."
  shield_bearer_kill:
    when: kill
    monster: [shield_bearer]
    say:
      - "{by} fells {who}, and the great penny wobbles down on top of him."
      - "{by} strikes, and for {who} the penny drops."
  tongsman_wound:
    when: wound
    monster: [tongsman]
    say:
      - "{by} reaches {who} from further off than seems fair."
      - "{by} handles {who} like something for the furnace."
  stoker_kill:
    when: kill
    monster: [stoker]
    say:
      - "{by} puts {who} out."
      - "{by} ends {who}'s shift."
  oiler_hit:
    when: hit
    monster: [oiler]
    say:
      - "{by}'s blow skids on {who}, but enough of it sticks."
      - "{by} hits {who}, who squelches."
  assayer_kill:
    when: kill
    monster: [assayer]
    say:
      - "{by} tests {who}, and finds him wanting."
      - "{by} does to {who} what no gold leaf will cover."
  bell_runner_hit:
    when: hit
    monster: [bell_runner]
    say:
      - "{by} catches {who} across the shins, of which there is plenty."
      - "{by} hits {who}, who hugs the clapper tighter."
  crucible_hit:
    when: hit
    monster: [crucible]
    say:
      - "{by} rings {who} like a bell, and it slops."
      - "{who} totters on its three legs under {by}'s blow."
  stamper_wound:
    when: wound
    monster: [stamper]
    say:
      - "{by} leaves a fair likeness of the King on {who}."
      - "{by} treats {who} as a blank."
  stamper_kill:
    when: kill
    monster: [stamper]
    say:
      - "{by} strikes, and {who} goes down like one of his own presses."
      - "{who} clocks off, with help from {by}."
  king_wound:
    when: wound
    monster: [gilded_king]
    say:
      - "{by} bestows a blow on {who}."
      - "{who} feels the weight of the crown, by way of {by}'s sceptre."
  king_hit:
    when: hit
    monster: [gilded_king]
    say:
      - "{by} knocks a year's wages off {who}."
      - "{by} dents {who}, and a small voice complains inside."
  hook_coming:
    when: wind_up
    ability: [hook]
    say:
      - "{who} opens his tongs, and sights along them."
      - "{who} measures the distance with his tongs."
  coals_coming:
    when: wind_up
    ability: [fling_coals]
    say:
      - "{who} swings back a shovelful of live coals."
      - "{who} shuts his eyes, and hefts the shovel."
      - "The coals glow on {who}'s shovel. He is about to share them."
  stamp_coming:
    when: wind_up
    ability: [stamp]
    say:
      - "{who} heaves his hammer up into the smoke."
      - "{who} picks his spot, and the hammer rises."
      - "The shadow of {who}'s hammer spreads on the floor."
  sceptre_coming:
    when: wind_up
    ability: [sceptre_sweep]
    say:
      - "{who} draws back his sceptre to sweep the floor clear."
      - "{who} winds himself round, sceptre and all."
  largesse_coming:
    when: wind_up
    ability: [largesse]
    say:
      - "{who} is about to be generous. Stand clear."
  meltdown_coming:
    when: wind_up
    ability: [meltdown]
    say:
      - "{who} bulges and bubbles. He cannot hold together much longer."
  coals_flung:
    when: ability
    ability: [fling_coals]
    say:
      - "{who} lets fly, and the air is full of coals."
      - "Live coals scatter from {who}'s shovel."
      - "{who} empties his shovel without looking."
      - "Coals come rattling down in front of {who}."
  oil_slopped:
    when: ability
    ability: [slop_oil]
    say:
      - "{who} slops oil across the floor."
      - "A ladleful of oil arrives from {who}."
      - "{who} spreads his stock about."
      - "Oil flies from {who}, and lies gleaming."
  tongs_shot_out:
    when: ability
    ability: [hook]
    say:
      - "{who}'s tongs shoot out, and snap shut."
      - "{who} lunges with the tongs."
      - "Out go {who}'s tongs, to their full length."
      - "{who} goes fishing with his tongs."
  leaf_laid:
    when: ability
    ability: [gild]
    say:
      - "{who} dabs on a little gold leaf."
      - "{who} tuts, and gets out his brush."
      - "{who} gilds over the damage."
      - "A few strokes from {who}, and it looks like new."
  hammer_falls:
    when: ability
    ability: [stamp]
    say:
      - "{who}'s hammer comes down, and the floor jumps."
      - "{who} strikes where he said he would."
      - "Down comes {who}'s hammer, King's head first."
      - "{who} stamps, and your teeth meet."
