# How fights in the Long Dance are told.
phrases:
  footman_wound:
    when: wound
    monster: [footman]
    say: ["{by} relieves {who} of a coat, and some skin.", "{by} announces {who}, with the candlestick."]
  footman_kill:
    when: kill
    monster: [footman]
    say: ["{by} gives {who} notice.", "{who} bows to {by}, and goes on bowing until he is a heap."]
  waltzer_wound:
    when: wound
    monster: [waltzer]
    say: ["{by} treads on {who}, in time.", "{by} reverses into {who}."]
  waltzer_kill:
    when: kill
    monster: [waltzer]
    say: ["{by} lets {who} sit this one out.", "{by} strikes, and {who} unwinds across the floor."]
  marble_muse_wound:
    when: wound
    monster: [marble_muse]
    say: ["{by} has her hands on {who}, and nobody saw them move.", "{by} inspires {who}, with half a ton of marble."]
  marble_muse_hit:
    when: hit
    monster: [marble_muse]
    say: ["{by} makes {who} look more antique.", "{by} knocks a finger off {who}."]
  marble_muse_kill:
    when: kill
    monster: [marble_muse]
    say: ["{by} reduces {who} to a torso.", "{who} comes down before {by} in several valuable pieces."]
  duellist_wound:
    when: wound
    monster: [duellist]
    say: ["{by} pinks {who}, and says 'Ha.'", "{by} makes a point, and {who} takes it."]
  duellist_kill:
    when: kill
    monster: [duellist]
    say: ["{by} gives {who} satisfaction.", "'A scratch,' says {who} to {by}, and falls in half."]
  cheval_glass_kill:
    when: kill
    monster: [cheval_glass]
    say: ["{by} breaks {who}, and will worry about the seven years later.", "{by} sees a great many of themselves, and then no {who}."]
  reflection_kill:
    when: kill
    monster: [reflection]
    say: ["{by} breaks {who}, and feels it slightly.", "{who} turns sideways to {by}, and is gone."]
  chaperone_wound:
    when: wound
    monster: [chaperone]
    say: ["{by} raps {who} on the knuckles.", "{by} has heard all about {who}, and uses the fan."]
  chaperone_kill:
    when: kill
    monster: [chaperone]
    say: ["{by} takes a liberty with {who}.", "{who} has never been so struck in her life as by {by}."]
  fiddler_hit:
    when: hit
    monster: [fiddler]
    say: ["{by} jogs {who}'s elbow.", "{by} gets a new note out of {who}."]
  fiddler_kill:
    when: kill
    monster: [fiddler]
    say: ["{by} gives {who} a rest.", "{by} strikes, and {who} comes unstrung."]
  old_beau_wound:
    when: wound
    monster: [old_beau]
    say: ["{by} quizzes {who}, with the knob of his cane.", "{by} is sure that he knew {who}'s grandmother, and lashes out."]
  old_beau_kill:
    when: kill
    monster: [old_beau]
    say: ["{by} cuts {who}'s laces, and there is nothing else.", "{who} shows {by} his age."]
  polisher_wound:
    when: wound
    monster: [polisher]
    say: ["{by} brings {who} up nicely.", "{by} goes over {who} with the mop."]
  polisher_kill:
    when: kill
    monster: [polisher]
    say: ["{by} takes the shine off {who}.", "{by} stops {who}, whose brushes go on without him."]
  blancmange_wound:
    when: wound
    monster: [blancmange]
    say: ["{by} leans on {who}, coldly.", "{who} gets a large helping of {by}."]
  blancmange_kill:
    when: kill
    monster: [blancmange]
    say: ["{by} serves {who}.", "{by} strikes, and {who} fails to set."]
  cupid_kill:
    when: kill
    monster: [cupid]
    say: ["{by} turns {who} down.", "{by} breaks {who}'s heart, and the rest of the plaster."]
  hostess_wound:
    when: wound
    monster: [hostess]
    say: ["{by} taps {who} playfully with the fan, to the bone.", "{by} is so glad that {who} could come."]
  hostess_hit:
    when: hit
    monster: [hostess]
    say: ["{by} strikes {who}, who laughs as if it were very clever.", "{by} cuts a flounce from {who}, and dust runs out."]
  skate_coming:
    when: wind_up
    ability: [skate]
    say: ["{who} lines up his brushes.", "{who} has seen a smear, and you are standing on it."]
  love_dart_coming:
    when: wind_up
    ability: [love_dart]
    say: ["{who} shuts one eye, and simpers.", "{who} picks out an arrow with somebody's name on it."]
  sweep_of_train_coming:
    when: wind_up
    ability: [sweep_of_train]
    say: ["{who} gathers up her train.", "{who} begins a turn, and nine yards of satin begin to follow."]
  grand_chain_coming:
    when: wind_up
    ability: [grand_chain]
    say: ["'Take your partners!' calls {who}.", "{who} holds out both hands."]
  galop_coming:
    when: wind_up
    ability: [galop]
    say: ["{who} looks down the length of the room, and picks up her skirts.", "'Faster!' cries {who}."]
  bring_the_house_down_coming:
    when: wind_up
    ability: [bring_the_house_down]
    say: ["{who} starts to scream, and overhead the crystal joins in.", "{who} looks up. So should you."]
  cut_in_used:
    when: ability
    ability: [cut_in]
    say: ["'May I?' says {who}, and has.", "{who} cuts in."]
  throw_glove_used:
    when: ability
    ability: [throw_glove]
    say: ["{who} demands satisfaction.", "{who} has been looked at, and off comes the glove."]
  reflect_used:
    when: ability
    ability: [reflect]
    say: ["Somebody familiar climbs out of {who}.", "{who} tilts, and tips someone out."]
  hard_stare_used:
    when: ability
    ability: [hard_stare]
    say: ["{who} raises her lorgnette. Some people are standing very close together.", "{who} would like to see a little daylight between you."]
