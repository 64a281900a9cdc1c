# How fights in the Drowned Garden are told.
phrases:
  madcap_wound:
    when: wound
    monster: [madcap]
    say: ["{by} butts {who}, giggling.", "{by} takes a run at {who}, cap first."]
  madcap_kill:
    when: kill
    monster: [madcap]
    say: ["{by} picks {who}.", "{by} strikes, and {who} goes off like a dropped flour bag."]
  bean_spinner_wound:
    when: wound
    monster: [bean_spinner]
    say: ["{by} pinches out a bit of {who}.", "{by} nips {who}, just above a bud."]
  bean_spinner_kill:
    when: kill
    monster: [bean_spinner]
    say: ["{by} cuts {who}'s thread.", "{who} falls to {by}, and ties herself up neatly."]
  lobworm_wound:
    when: wound
    monster: [lobworm, half_worm]
    say: ["{by} tries {who} for soil.", "One end of {by} hits {who}. The other looks on."]
  lobworm_kill:
    when: kill
    monster: [lobworm, half_worm]
    say: ["{by} finds the end of {who}.", "{who} turns, but {by} is ready for that."]
  midges_hit:
    when: hit
    monster: [midges]
    say: ["{by} hits some of {who}.", "{by} swings through {who}, which closes up behind."]
  midges_kill:
    when: kill
    monster: [midges]
    say: ["{by} gets the last of {who}, with a clap.", "{by} swats {who}, and the whine stops."]
  ditch_pike_wound:
    when: wound
    monster: [ditch_pike]
    say: ["{by} takes {who} for a duckling.", "{by} closes on {who}, with teeth that all point inwards."]
  ditch_pike_kill:
    when: kill
    monster: [ditch_pike]
    say: ["{by} lands {who}. It was this big.", "{by} fillets {who}."]
  spark_eel_kill:
    when: kill
    monster: [spark_eel]
    say: ["{by} puts {who} out.", "{by} strikes {who}, and tastes pennies."]
  spark_eel_wound:
    when: wound
    monster: [spark_eel]
    say: ["{by} slaps {who}, whose hair stands up.", "{by} brushes {who}, with a crack."]
  under_gardener_kill:
    when: kill
    monster: [under_gardener]
    say: ["{who} looks at {by}, and croaks.", "{by} gives {who} his notice."]
  under_gardener_wound:
    when: wound
    monster: [under_gardener]
    say: ["{by} makes a hole in {who}, about right for a leek.", "{by} dibs {who}."]
  prize_marrow_wound:
    when: wound
    monster: [prize_marrow]
    say: ["{by} leans on {who}.", "{by} shows {who} what it won the cup for."]
  prize_marrow_kill:
    when: kill
    monster: [prize_marrow]
    say: ["{by} splits {who}, which is mostly seeds.", "{by} disqualifies {who}."]
  bolter_kill:
    when: kill
    monster: [bolter]
    say: ["{by} shreds {who}.", "{by} gets to the heart of {who}."]
  sprout_wound:
    when: wound
    monster: [sprout]
    say: ["{by} disagrees with {who}.", "{by} bounces up, and gets {who} under the knee."]
  sprout_kill:
    when: kill
    monster: [sprout]
    say: ["{by} cuts a little cross in {who}.", "{by} pushes {who} to the side of the plate."]
  pitcher_hit:
    when: hit
    monster: [pitcher]
    say: ["{by} thumps {who}, which slops.", "{by} holes {who}, and something old runs out."]
  pitcher_kill:
    when: kill
    monster: [pitcher]
    say: ["{by} empties {who}.", "{who} has gone to {by} once too often."]
  compost_heap_wound:
    when: wound
    monster: [compost_heap]
    say: ["{by} turns {who} over with the fork.", "{by} falls on {who}, warmly."]
  compost_heap_kill:
    when: kill
    monster: [compost_heap]
    say: ["{by} spreads {who} thinly.", "{by} digs {who} in."]
  gardener_wound:
    when: wound
    monster: [gardener]
    say: ["{by} prunes {who}, for their own good.", "'Hold still,' says {by}, and thins {who} out."]
  gardener_hit:
    when: hit
    monster: [gardener]
    say: ["{by} cuts into {who}, and it is green all through.", "{by} strikes {who}, and a wren flies out."]
  mad_spores_coming:
    when: wind_up
    ability: [mad_spores]
    say: ["{who} swells, and holds its nose.", "{who}'s gills begin to smoke."]
  live_water_coming:
    when: wind_up
    ability: [live_water]
    say: ["{who} takes a mouthful, and starts to hum.", "Blue sparks run up {who}, from the tail."]
  marrow_roll_coming:
    when: wind_up
    ability: [marrow_roll]
    say: ["{who} rocks back, and takes aim.", "{who} wobbles, with intent."]
  go_to_seed_coming:
    when: wind_up
    ability: [go_to_seed]
    say: ["{who} puts up a yellow flower. It is going to seed.", "{who} rattles, and looks for somewhere soft."]
  water_in_coming:
    when: wind_up
    ability: [water_in]
    say: ["{who} lifts the can. Its shadow is the size of a pond.", "'You look dry,' says {who}."]
  reap_coming:
    when: wind_up
    ability: [reap]
    say: ["{who} draws back the scythe.", "{who} spits on her hands."]
  plant_out_coming:
    when: wind_up
    ability: [plant_out]
    say: ["{who} sights along a row, with you in it.", "{who} pegs out a line."]
  harvest_coming:
    when: wind_up
    ability: [harvest]
    say: ["{who} takes the scythe by the very end.", "'All in,' says {who}. 'All in, before the frost.'"]
  gulp_used:
    when: ability
    ability: [gulp]
    say: ["{who} lifts its lid, and there is a pair of boots sticking out.", "{who} does not chew."]
  cast_net_used:
    when: ability
    ability: [cast_net]
    say: ["{who} throws a net, and keeps the end. Get off it.", "{who} strings the floor, and takes up the slack."]
  draw_tight_used:
    when: ability
    ability: [draw_tight]
    say: ["{who} hauls on the twine.", "{who} pulls, with all eight."]
  bring_on_used:
    when: ability
    ability: [bring_on]
    say: ["{who} tips the can, and something creaks upwards.", "{who} does his round with the can."]
  belly_flop_used:
    when: ability
    ability: [belly_flop]
    say: ["{who} arrives flat, with a smack, and so does the ditch.", "{who} takes a run, and makes its own pond."]
  go_to_seed_used:
    when: ability
    ability: [go_to_seed]
    say: ["{who} scatters, and has twins.", "Two sprouts shoulder up beside {who}."]
  marrow_roll_used:
    when: ability
    ability: [marrow_roll]
    say: ["{who} comes down the row like a barrel down a stair.", "{who} rolls, and fetches up giddy."]
  live_water_used:
    when: ability
    ability: [live_water]
    say: ["{who} spits, and the floor turns blue.", "{who} lets fly, with a smell of thunder."]
  mad_spores_used:
    when: ability
    ability: [mad_spores]
    say: ["{who} sneezes.", "{who} goes off in a pink cloud."]
  water_in_used:
    when: ability
    ability: [water_in]
    say: ["{who} tips the can, and it is like standing under a weir.", "{who} gives everything a good soak."]
  reap_used:
    when: ability
    ability: [reap]
    say: ["{who} lays a swathe.", "{who}'s scythe goes round, whispering."]
  plant_out_used:
    when: ability
    ability: [plant_out]
    say: ["{who} goes down the row, firming in with her heel."]
  harvest_used:
    when: ability
    ability: [harvest]
    say: ["{who} brings it all in."]
