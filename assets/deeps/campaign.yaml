# The campaign: The Well, and then the delves beneath it.
campaigns:
  deeps:
    name: The Deeps
    description: >-
      For three hundred years the rich threw their wishes down a well on the Chalice road, and something has
      been granting them. Go down after the gold, and keep going until you find out what.
    town: Wellhead
    painting: towns/dusk
    grave: props/valley_grave
    music: valley
    news: >-
      Wellhead is an inn, a cart and a man who writes things down. They have seen people go down the well
      before, and would like you to pay in advance.
    purse: 15 gp
    provisions: [{meal: 2}, stamina_potion]
    ending:
      - when: deaths
        text: >-
          On the hill above {town} the grass is kept short for {fallen}. No one is paid to do it. There is
          generally a lantern there, and it is generally lit.
      - when: no_deaths
        text: >-
          The sexton of {town} dug for you on the day that you came, to save time. He has since planted it
          with beans.
      - when: setbacks
        text: >-
          The chronicler offered to leave out the times that you were beaten. You had him put them in, and
          they are the pages that get read.
      - when: no_setbacks
        text: >-
          You never once had to go back for a second try. The chronicler is afraid that no one will believe
          it, and has given one of you a limp.
      - text: >-
          {heroes} stay for one more night, and then for the winter. In spring there is water in the well. A
          child leans over it with a penny, thinks for a while, and goes and buys a bun. That is the last
          entry under {company}.

chapters:
  well:
    campaign: deeps
    adventure: well
    name: The Well
    order: 10
    teaser: Gold went down, and none came up
    figures: [monsters/goblin, props/chest, monsters/giant_spider]
    rumours:
      - "'Two chests, my grandfather said. One this side of the river and one beyond. He only brought back the rope.'"
      - "'There's dwarfs keep an eating-house down there. Be civil, and have the stew.'"
      - "'Dead men can't work a latch. Shut the door behind you, is all I'm saying.'"
    news: >-
      Word of your gold has reached Chalice, and a second stall has reached Wellhead. At night, with an ear to
      the well, you can hear hammers.
    painting: towns/fair
    scenery:
      - {sprite: props/stall, x: 86, y: 240}
      - {sprite: monsters/hound, x: 22, y: 156}
    stock:
      - {item: glow_jar, price: 8}
      - {item: dark_lantern, price: 15}
      - {item: smelling_salts, price: 30}
      - {item: bottled_winter, price: 25}
      - {item: apron_strings, price: 110}
      - {item: bad_penny, price: 110}
      - {item: tradesmens_entrance, price: 150}
    memories:
      - when: deaths
        text: It began with two chests at the bottom of a dry well, and the first thing that they bought was a stone for {fallen}.
      - text: It began with two chests at the bottom of a dry well. {company} could have stopped there, and been comfortable.

  ildior:
    campaign: deeps
    adventure: ildior
    name: Fortress Ildior
    order: 15
    errand: true
    teaser: A crow has come from Yaztromo. It is a hard road, and you need not take it
    rumours:
      - "'That crow has been on the signpost three days. It asked for you by name.'"
      - "'Steel is no good on him, they say. Find what he has gone to trouble to be rid of.'"
    reward: 150 gp
    news: >-
      People are going home to the valley under Ildior, and they stop here on the way. One of them has left
      you a hive of bees, and will not hear of taking it back.
    scenery:
      - {sprite: props/valley_skep, x: 254, y: 138}
    stock:
      - {item: mending_scroll, price: 35}
      - {item: fortune_potion, price: 60}
    memories:
      - flag: villagers_freed
        text: They went out of their way for Nether Ash, where three children have since been named after them, one of them a goat.
      - text: They went out of their way to end a demon at Ildior. It is a quiet valley now, and they do not talk about it.

  mint:
    campaign: deeps
    adventure: mint
    name: The Goblin Mint
    order: 20
    teaser: Hammers ring in the dark
    figures: [monsters/stoker, props/mint_coin_heap, monsters/gilded_king]
    rumours:
      - "'Bite that coin. Go on. It flinches.'"
      - "'Oil on the floors and fire in the walls. Mind where you stand, and mind where they do.'"
      - "'There's a basin at the head of every stair. You can climb out there with what you have, and no shame in it.'"
    reward: 40 gp
    news: >-
      The coins have stopped screaming, and a smith has set up by the road. But the well has begun to smell of
      wet leaves, and something green is coming up the rope.
    scenery:
      - {sprite: props/mint_anvil, x: 178, y: 140}
      - {sprite: monsters/dwarf_smith, x: 164, y: 140}
    stock:
      - {item: receipt_in_full, price: 40}
      - {item: dragon_pepper, price: 35}
      - {item: tin_soldier, price: 45}
      - {item: galoshes, price: 140}
      - {item: kettle_helm, price: 140}
      - {item: long_division, price: 240}
      - {item: link_boy, price: 240}
      - {item: hedgehog_coat, price: 180}
    memories:
      - flag: engraver_freed
        text: They unmade a king who wished to be rich, and let his engraver out. Her copper medal of them is worth nothing, and cannot be had at any price.
      - text: They unmade a king who wished to be rich. His face is still on the small change, and looks better for the rest.

  garden:
    campaign: deeps
    adventure: garden
    name: The Drowned Garden
    order: 30
    teaser: Something is ripening
    figures: [monsters/madcap, monsters/prize_marrow, monsters/gardener]
    rumours:
      - "'Somebody wished that no one should go hungry. Well, they didn't say who was to do the eating.'"
      - "'It all grows towards the light down there. I'd carry mine low.'"
      - "'Where there's a sluice there's a handle, and somebody standing downstream of it.'"
    reward: 60 gp
    news: >-
      Wellhead has had the best harvest that anyone remembers, and is eating it carefully. On still nights
      there is music in the well: the same eight bars, over and over.
    painting: towns/harvest
    scenery:
      - {sprite: props/valley_hayrick, x: 270, y: 206}
      - {sprite: monsters/stray_child, x: 44, y: 158}
    stock:
      - {item: skill_potion, price: 30}
      - {item: hedge_seed, price: 25}
      - {item: ninth_life, price: 120}
      - {item: captains_sash, price: 180}
      - {item: scapegoat, price: 180}
      - {item: ring_of_small_mercies, price: 200}
      - {item: staff_of_not_now, price: 260}
      - {item: conger, price: 280}
    memories:
      - when: deaths
        text: They put a stop to a garden where no one could go hungry. It kept {fallen}. None of them has cared for rhubarb since.
      - flag: plates_cleared
        text: They sat down in a garden where no one could go hungry, and cleared their plates. The Gardener still sends a radish at midwinter.
      - text: They put a stop to a garden where no one could go hungry, and came up, and were hungry, and enjoyed it very much.

  court:
    campaign: deeps
    adventure: court
    name: The Long Dance
    order: 40
    teaser: The music has not stopped
    figures: [monsters/footman, monsters/waltzer, monsters/hostess]
    rumours:
      - "'My great-grandmother went to that ball. We still put her supper out.'"
      - "'Wear a mask, and bow when you're bowed to. They'll forgive you anything but manners.'"
      - "'Count the statues. Then keep a light on them, and count again.'"
    reward: 80 gp
    news: >-
      The music has stopped, and everyone slept till noon. Since then the lamps of Wellhead will not stay lit.
      There is one wish left down there, and it would rather that you did not come.
    painting: towns/night
    scenery:
      - {sprite: props/unlit_harp, x: 124, y: 146}
      - {sprite: monsters/lamplighter, x: 204, y: 172}
    stock:
      - {item: jar_of_noon, price: 30}
      - {item: spare_minute, price: 60}
      - {item: widows_cruse, price: 200}
      - {item: burglars_glim, price: 220}
      - {item: cuttle_coat, price: 240}
      - {item: moth, price: 320}
    memories:
      - when: deaths
        text: They stopped a dance that was to have gone on for ever. {fallen} had the last of it, and was thought to have done it well.
      - flag: last_dance
        text: They saw Lady Evermay into her carriage, a few hundred years late. She has written to say what a lovely time she had.
      - text: They stopped a dance that was to have gone on for ever. Several of the guests, going to dust, were heard to say thank you.

  unlit:
    campaign: deeps
    adventure: unlit
    name: The Unlit
    order: 50
    teaser: It wishes to be left alone
    figures: [monsters/snuffer, props/unlit_lone_lamp, monsters/wish_keeper]
    rumours:
      - "'Take oil. Then go back, and take the rest of the oil.'"
      - "'It can be bought, they say. A hundred and fifty gold, and you'd have to have it on you.'"
      - "'Somebody threw the first penny. I'd give a good deal to know what they asked for.'"
    reward: 100 gp
    news: >-
      The sun has come up on Wellhead, and the well is only a hole with a bucket in it. The chronicler has
      sharpened a new pen, and is waiting for you.
    painting: towns/dawn
    stock:
      - {item: cinder_slippers, price: 300}
      - {item: sextons_whistle, price: 350}
      - {item: grandmothers_poker, price: 400}
    memories:
      - flag: keeper_wished
        text: At the bottom they found what kept the wishes, and gave it back its own. It is the only one that ever came out right.
      - flag: keeper_paid
        text: At the bottom they found what kept the wishes, and bought it a lid. It is oak, with felt on the underside, and no one has heard a thing since.
      - text: At the bottom they found what kept the wishes, and put an end to it. People must now get what they want in the usual way, or do without.
