# How fights in the Unlit are told.
phrases:
  snuffer_wound:
    when: wound
    monster: [snuffer]
    say: ["{by} raps {who} with the pole, as one would a stubborn candle.", "{by} reaches down from a great height, and trims {who}."]
  snuffer_kill:
    when: kill
    monster: [snuffer]
    say: ["{by} gives {who} the evening off.", "{by} strikes, and {who} folds up in three places."]
  moth_wound:
    when: wound
    monster: [wick_moth]
    say: ["{by} blunders into {who}, all dust and thirst.", "{by} unrolls its tongue, and tries {who} for oil."]
  moth_kill:
    when: kill
    monster: [wick_moth]
    say: ["{by} swats {who}, which leaks.", "{who} gets as close to {by} as it always wanted."]
  shusher_kill:
    when: kill
    monster: [shusher]
    say: ["{by} has the last word with {who}.", "{who} falls to {by}, without a sound, on principle."]
  lurker_wound:
    when: wound
    monster: [lurker]
    say: ["{by}'s fingers find {who}, and there are more of them than there should be.", "Something of {by}'s closes on {who}."]
  gloom_kill:
    when: kill
    monster: [gloom]
    say: ["{by} lifts {who}, for good.", "{by} strikes, and {who} clears up."]
  echo_hit:
    when: hit
    monster: [echo]
    say: ["{by} hits {who}, and a moment later, so does {who}.", "{by}'s blow goes into {who}, and turns round."]
  doorman_wound:
    when: wound
    monster: [doorman]
    say: ["{by} shuts himself on {who}.", "{by} informs {who}, with his knocker, that no one is in."]
  doorman_kill:
    when: kill
    monster: [doorman]
    say: ["{by} takes {who} off his hinges.", "{by} knocks once more, and {who} opens."]
  sheet_wound:
    when: wound
    monster: [dust_sheet]
    say: ["{by} puts {who} away for the winter.", "{by} billows, and comes down over {who}."]
  false_lantern_wound:
    when: wound
    monster: [false_lantern]
    say: ["{who} gets a very good look at {by}'s teeth.", "{by} makes {who} welcome, up to the elbow."]
  hermit_hit:
    when: hit
    monster: [hermit]
    say: ["{by} knocks a tile off {who}.", "{by} calls on {who}, and crockery breaks inside."]
  night_hound_wound:
    when: wound
    monster: [moonless_hound]
    say: ["A patch of night shaped like {by} closes on {who}.", "{by} bites {who}, who sees stars."]
  keeper_wound:
    when: wound
    monster: [wish_keeper]
    say: ["{by} enters {who} in the ledger, cover first.", "{by} closes the book on {who}."]
  keeper_hit:
    when: hit
    monster: [wish_keeper]
    say: ["{by} strikes {who}, and pennies roll off, still asking.", "{by} cuts somebody's pony out of {who}'s robe."]
  snuff_coming:
    when: wind_up
    ability: [snuff]
    say: ["{who} raises the cone, and looks for the flame.", "{who}'s pole goes up, and a round shadow finds you."]
  shush_coming:
    when: wind_up
    ability: [shush]
    say: ["{who} draws a long breath through her teeth.", "{who} looks at you over her spectacles."]
  slam_coming:
    when: wind_up
    ability: [slam]
    say: ["{who} swings wide on his hinges.", "{who} opens, slowly, the better to shut."]
  beckon_coming:
    when: wind_up
    ability: [beckon]
    say: ["{who}'s lamp begins to bob. It looks so warm.", "{who} dangles its light, and your feet take an interest."]
  lights_out_coming:
    when: wind_up
    ability: [lights_out]
    say: ["{who} lifts a sleeve, and the flames lean away from it.", "'It is very late,' says {who}, and reaches for the light."]
  pennies_coming:
    when: wind_up
    ability: [returned_pennies]
    say: ["{who} gathers a fold of its robe, chinking.", "{who} counts out your change."]
  go_away_coming:
    when: wind_up
    ability: [go_away]
    say: ["{who} takes the first breath that it has needed in three hundred years."]
  door_slammed:
    when: ability
    ability: [slam]
    say: ["{who} slams.", "{who} shows everybody out."]
  dragged_off:
    when: ability
    ability: [drag_off]
    say: ["An arm comes out of the dark, and keeps coming. It is {who}'s.", "{who} reaches in from the edge of the light."]
