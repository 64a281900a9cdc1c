campaigns:
  harvest:
    name: The Harvest
    description: It must be got in.
    town: Nether Stoke
    painting: towns/dusk
    grave: props/rich_tomb
    music: valley
    news: It looks like rain.
    purse: 120 gp 5 sp
    provisions: [{meal: 2}, cider]
    ending:
      - {when: deaths, text: "{town} mourns {fallen}."}
      - {when: no_setbacks, text: "{heroes} of {company} go home."}
chapters:
  mowing:
    campaign: harvest
    adventure: green
    name: The Mowing
    order: 10
    teaser: The grass is long
    figures: [monsters/goblin, props/chest]
    rumours: [It is wet., "'It bites, they say.'"]
    reward: 30 gp
    news: The hay is in.
    painting: towns/harvest
    scenery: [{sprite: props/barrel, x: 180, y: 160}]
    stock: [{item: cider, count: 2, price: 14 gp 9 sp}]
    memories: [{when: no_deaths, text: They mowed it.}]
  gleaning: {campaign: harvest, adventure: green, name: The Gleaning, order: 15, errand: true}
