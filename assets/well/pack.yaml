# The Well, by Graham Bottley for Arion Games. Its facts are his; the words here are this game's own.
pack:
  id: well
  name: The Well
  format: 1

adventures:
  well:
    name: The Well
    description: A dry wishing well, and whatever has been keeping the wishes.
    map: ../../maps/well/well.world
    ruleset: aff
    intro: >-
      Beside the road from Salamonis to Chalice stands a well that has been dry for longer than anyone has
      been alive. Nobles used to stop their carriages here and throw in gold, for luck. No one ever saw it
      come out again.


      You tie a rope to the windlass, light a lantern, and go down to ask for it.
    goal:
      iron_chest_opened: Open the iron-bound chest
      black_chest_opened: Open the black chest beyond the river
    recommends: [fear, racial-weapons, lucky-weapon, story-penalties]
    supplies: [rope]
    moves:
      goblin: [flung_tankard]
      zombie: [dead_grip]
      giant_spider: [spun_web]
      ogre: [club_sweep]
      chained_ghoul: [ghoul_pounce]
      necromancer: [grave_wind]
      prisoner: [blind_frenzy]
      pookie: [scalding_stew]
      glantie: [chucking_out]
    treasure: 425 gp
    retreat_warning: >-
      There is still gold down here. Town is days away, and by the time you were back
      someone else would have had it. Climb out now, and the adventure ends as a retreat.
    on_linger:
      - secret: true
        about: Wandering goblins
        roll:
          1: &wanderers
            - tell: Somewhere not far off, flat feet stop, and then come on more quickly.
            - {spawn: goblin, count: 2, at: afar}
          2-6: []
    on_sleep:
      - after: 1d3 hours
        then: &night_callers
          - tell: You wake to whispering, and the scrape of a blade being drawn with great care.
          - {spawn: goblin, count: 4, at: afar}
      - secret: true
        about: A second visit in the night
        roll:
          1-3: [{after: 1d3+4 hours, then: *night_callers}]
          4-6: []
    endings:
      - result: won
        painting: paintings/well_won
        score: 90
        name: Every wish granted
        text: >-
          You come up into a morning that smells of wet grass, bent double under the luck of three hundred
          years. Behind you there is not a door unopened. They will tell this one in Chalice all winter, and
          for once they will not need to improve it.
      - result: won
        painting: paintings/well_won
        score: 65
        name: Rich, and above ground
        text: >-
          The windlass groans, and up it comes: the gold, and then you. You lie in the grass until the sky
          stops looking strange. Before you go you drop one coin back in. It seems only polite.
      - result: won
        painting: paintings/well_won
        name: Dearly bought
        text: >-
          Both chests stand empty in the dark, and you are in the light. It is less than you dreamed of on the
          way down, and it cost more. You coil the rope, and take the road to Chalice without looking back.
      - result: retreat
        painting: paintings/well_retreat
        name: The long road home
        text: >-
          It has come on to rain. You are alive, which is more than the well allows most of its visitors, and
          you tell yourself so at every milestone. Far below, the gold goes on waiting.
      - result: lost
        name: Your adventure ends here
        text: >-
          The dark closes over you, and the well is quiet again. In the spring a traveller finds a good
          rope tied to the windlass, and wonders who could have left it, and what might be down there.
