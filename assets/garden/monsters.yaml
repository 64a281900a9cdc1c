monsters:
  madcap:
    name: Madcap
    looks: [scarlet, blue]
    description: A toadstool in high spirits. It has been at its own spores.
    sound: madcap
    hurt_sound: madcap_hurt
    death_sound: madcap_death
    lore: One breath of a madcap, and everybody looks like dinner.
    trick: It puffs spores over the marked floor. Whoever breathes them attacks the nearest, friend or foe.
    counter: Step out, or push one of its friends in. It is no fighter, once you reach it.
    skill: 6
    stamina: 6
    cost: 4
    weapon: soft_butt
    traits: [dark_seeing, fearless, fungus]
    abilities: [mad_spores]
    tactics: {keeps_away: 3, morale: {alone: true, then: surrendered}}
  bean_spinner:
    name: Bean spinner
    looks: [green, yellow]
    description: A spider who was taken on to tie up the beans, and sees no reason to stop at beans.
    sound: bean_spinner
    hurt_sound: bean_spinner_hurt
    death_sound: bean_spinner_death
    lore: A spinner keeps hold of one end of everything that she has ever spun.
    trick: She throws a net, and then draws it tight on anyone who is still standing in web.
    counter: Never end a move in a web. Fire clears the whole net, and whatever is on it.
    skill: 7
    stamina: 6
    cost: 4
    weapon: garden_fangs
    traits: [dark_seeing, web_walker, fearless]
    abilities: [cast_net, draw_tight]
    loot: [6 gp]
  lobworm:
    name: Lobworm
    epithets: [pink, ringed, glistening, blunt]
    description: As thick as a bolster. Either end could be the front, and both would like to be.
    sound: lobworm
    hurt_sound: lobworm_hurt
    death_sound: lobworm_death
    lore: The garden began with one worm, and a careless spade.
    trick: A blow that does not kill it cuts it into two worms.
    counter: Spells, arrows, walls and deep water leave it in one piece.
    skill: 7
    stamina: 8
    cost: 4
    weapon: blunt_end
    traits: [dark_seeing, mindless]
    on_hurt:
      - if: [{melee: true}, {who: self, stamina_at_least: 1}]
        then:
          - tell: The worm falls in two, and both halves turn round.
          - {spawn: half_worm, count: 2, stamina: 2/3 stamina, who: self}
          - remove: self
  half_worm:
    name: Half-worm
    epithets: [front, hind, short, indignant]
    description: It is under the impression that it is the original.
    sound: lobworm_hurt
    death_sound: lobworm_death
    lore: There is not enough of it to halve again.
    skill: 7
    stamina: 3
    cost: 2
    weapon: soft_butt
    traits: [dark_seeing, mindless]
  midges:
    name: Midge cloud
    epithets: [whining, thick, dancing, thin]
    description: Ten thousand of them, with one idea.
    sound: midges
    hurt_sound: midges_hurt
    death_sound: midges_death
    lore: Midges bite whatever they can see, and have never asked whose side it is on.
    trick: It makes for the lantern, and bites all beside it who are lit, friend or foe. Blows do half.
    counter: Shutter the lantern, or lead it in among its friends. Fire does it double harm.
    skill: 5
    stamina: 4
    speed: 5
    cost: 3
    weapon: small_bites
    traits: [dark_seeing, flying, mindless, midge]
    resists: {kind: all, except: [fire, cold, lightning, force], why: It is mostly gaps.}
    weak_to: fire
    tactics: {prefers: light}
    on_round: [{damage: 1, who: all within 1, if: {lit: true, not: {trait: midge}}}]
  ditch_pike:
    name: Ditch pike
    epithets: [barred, undershot, old, lean]
    description: It came up the ditch after a duckling, and has been getting the hang of legs.
    sound: ditch_pike
    hurt_sound: ditch_pike_hurt
    death_sound: ditch_pike_death
    lore: An inch of water is all that a pike needs to feel like a pike.
    trick: It flops down beside you, and brings a puddle. In water it takes half damage, and bites for 2 more.
    counter: Push it onto dry floor, or back off and make it follow. There it gasps, at −2.
    skill: 8
    stamina: 7
    cost: 4
    weapon: garden_fangs
    traits: [dark_seeing, swimming, fearless, thirsty]
    resists: {kind: all, except: [lightning, cold], if: {on_surface: shallow_water}, why: It is in its element.}
    abilities: [belly_flop]
    on_wound: [{damage: 2, if: {who: self, on_surface: shallow_water}}]
    on_round:
      - if: {who: self, on_surface: shallow_water}
        then: [{cure: gasping, who: self}]
        else: [{condition: gasping, who: self}]
  spark_eel:
    name: Spark eel
    epithets: [blue, crackling, knotted, humming]
    description: It was put in to keep the cats off the goldfish. There are no cats now, or goldfish.
    sound: spark_eel
    hurt_sound: spark_eel_hurt
    death_sound: spark_eel_death
    lore: An eel is very sorry afterwards about whoever else was in the water.
    trick: It spits a line of live water. The shock runs through every puddle that it touches.
    counter: Keep your feet dry, and leave its friends paddling.
    skill: 7
    stamina: 6
    cost: 4
    weapon: soft_butt
    light: 1
    colour: "#78c8f4"
    traits: [dark_seeing, swimming, fearless]
    ignores: lightning
    abilities: [live_water]
  under_gardener:
    name: Under-gardener
    looks: [straw-hatted, potted]
    description: A frog in an apron. He was promised that it would be mostly ponds.
    sound: under_gardener
    hurt_sound: under_gardener_hurt
    death_sound: under_gardener_death
    lore: What is in the can would bring on a walking stick.
    trick: He waters a friend, who shoots up, at +2 to hit and to wound, and is left in a puddle.
    counter: Go for the can. Or wait until all are standing in it, and try lightning.
    skill: 7
    stamina: 6
    cost: 3
    weapon: dibber
    traits: [dark_seeing, swimming, frail, waterer]
    abilities: [bring_on]
    tactics: {keeps_away: 2, morale: {alone: true, then: surrendered}}
    loot: [9 gp]
  prize_marrow:
    name: Prize marrow
    epithets: [champion, commended, monstrous]
    description: It has taken first prize sixty years running, and one of the judges.
    sound: prize_marrow
    hurt_sound: prize_marrow_hurt
    death_sound: prize_marrow_death
    lore: A marrow is nine parts water and one part momentum.
    trick: It rocks back, and rolls down the marked line through everyone on it.
    counter: Step aside, and let it bowl its friends. Afterwards it is giddy, and blows do it double harm.
    skill: 8
    stamina: 14
    speed: 3
    cost: 8
    weapon: dead_weight
    traits: [dark_seeing, large, mindless]
    abilities: [marrow_roll]
    loot: [14 gp]
  bolter:
    name: Bolter
    looks: [savoy, red]
    description: A cabbage that has been left too long, and is determined to have a family.
    sound: bolter
    hurt_sound: bolter_hurt
    death_sound: bolter_death
    lore: Sprouts have no roots of their own. They are all still on the stalk, in a manner of speaking.
    trick: It goes to seed, and two sprouts come up fighting.
    counter: A good wound spoils the seeding. Kill it, and its sprouts wilt.
    skill: 7
    stamina: 7
    cost: 4
    speed: 3
    weapon: blunt_end
    traits: [dark_seeing, mindless]
    abilities: [go_to_seed]
    tactics: {keeps_away: 3}
    on_death: [{lose: {stamina: all}, who: friends within 12, if: {is: sprout}, about: Wilting}]
  sprout:
    name: Sprout
    epithets: [small, bitter, hard, overdone, tight, leafy]
    description: Nobody likes it, and it knows.
    sound: sprout
    hurt_sound: sprout_hurt
    death_sound: sprout_death
    lore: They are good for you.
    skill: 6
    stamina: 2
    cost: 1
    speed: 5
    weapon: soft_butt
    traits: [dark_seeing, mindless]
  pitcher:
    name: Pitcher
    epithets: [veined, brimming, lidded]
    description: A jug the height of a man, with a lid, and lips. There is a boot in it.
    sound: pitcher
    hurt_sound: pitcher_hurt
    death_sound: pitcher_death
    lore: A pitcher has a delicate stomach, and never starts on anyone who has come without friends.
    trick: It swallows a hero beside it, who can do nothing, and loses 2 STAMINA a round.
    counter: Any wound makes it spit them out. Or keep away, for it is very slow.
    skill: 8
    stamina: 10
    speed: 2
    cost: 6
    weapon: snapping_lid
    traits: [dark_seeing, mindless]
    abilities: [gulp]
    on_hurt: [{cure: swallowed, who: foes within 12}]
    on_death: [{cure: swallowed, who: foes within 12}]
    loot: [12 gp]
  compost_heap:
    name: Compost heap
    epithets: [steaming, ripe, well-turned]
    description: Everything comes to it in the end, and it has got tired of waiting.
    sound: compost_heap
    hurt_sound: compost_heap_hurt
    death_sound: compost_heap_death
    lore: A heap is only as big as its last few friends.
    trick: Each round it rakes in a body within 4 paces, gains 4 STAMINA, and hits harder.
    counter: Kill it first, or kill the others a long way off. Its gas does not care for fire.
    skill: 8
    stamina: 9
    speed: 3
    cost: 6
    weapon: old_fork
    traits: [dark_seeing, mindless]
    weak_to: fire
    on_round: [{scene: garden_raked_in, who: nearest corpse within 4}]
    loot: [10 gp]

  gardener:
    name: Gardener
    description: Twelve feet of her, in a straw hat. Below the apron it is all roots.
    sound: gardener
    hurt_sound: gardener_hurt
    death_sound: gardener_death
    music: reaping
    lore: She wished that no one should ever go hungry again. She has not sat down since, or had a bite herself.
    trick: She floods the beds, and regains 3 STAMINA in each round that she stands in water.
    counter: Pull a plug, which drains the floor and wilts her. Or push her onto dry ground, or freeze it.
    fear: 9
    skill: 8
    stamina: 36
    cost: 26
    weapon: great_scythe
    light: 3
    colour: "#ffe080"
    behaviour: peaceful
    scene: garden_gardener
    traits: [dark_seeing, large, boss, thirsty, mindless]
    abilities: [water_in, reap]
    on_near: [{scene: garden_gardener, if: not gardener_vexed}]
    on_alert: [{set: gardener_vexed}]
    on_round: [{restore: {stamina: 3}, who: self, if: {who: self, on_surface: shallow_water}}]
    phases:
      - stamina: 24
        abilities: [water_in, reap, plant_out]
        do:
          - tell: "'You want feeding up,' says the Gardener, and comes into flower. Things stir in the ditches."
          - {change: {sprite: monsters/gardener_summer}, who: self}
          - {spawn: ditch_pike, at: west_bed}
          - {spawn: sprout, at: east_bed}
      - stamina: 12
        abilities: [harvest, water_in, plant_out]
        do:
          - tell: She turns, all at once, like a beech. 'Time to get it all in,' she says, and the sluices burst.
          - {change: {sprite: monsters/gardener_autumn}, who: self}
          - {ground: water, at: low_beds}
          - {surface: shallow_water, radius: 2, who: self}
          - {sound: flood}
    on_death:
      - tell: >-
          The leaves come down for a long time. Under them is a thin woman, asleep, with her boots on. One
          by one, all through the garden, the taps stop dripping.
      - set: gardener_rested
      - {stance: fleeing, who: friends within 12}
    loot: [70 gp]

scenes:
  garden_raked_in:
    do:
      - remove: actor
      - tell: The heap rakes in what is left, and rises like a loaf.
      - {improve: {stamina: 4}, who: self}
      - {condition: well_rotted, who: self}

weapons:
  soft_butt: {name: Butt, damage: [1, 1, 1, 2, 2, 2]}
  garden_fangs: {name: Fangs, damage: [1, 2, 2, 2, 3, 3]}
  blunt_end: {name: Blunt end, damage: [1, 2, 2, 2, 2, 3]}
  small_bites: {name: Small bites, damage: [1, 1, 1, 1, 1, 2]}
  dibber: {name: Dibber, damage: [1, 1, 2, 2, 2, 3]}
  dead_weight: {name: Dead weight, damage: [2, 2, 3, 3, 4, 4]}
  snapping_lid: {name: Lid, damage: [2, 2, 2, 3, 3, 3]}
  old_fork: {name: Old fork, damage: [2, 2, 2, 3, 3, 3]}
  great_scythe: {name: Great scythe, damage: [2, 3, 3, 3, 4, 4]}
