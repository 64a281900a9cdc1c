# The magic items of the Deeps. Each table gives one thing.
tables:
  magic_minor:
    rows:
      - {item: nurses_cordial, weight: 3}
      - bottled_winter
      - wet_tuesday
      - potted_thunder
      - family_quarrel
      - pinch_of_night
      - pocket_hole
      - hedge_seed
      - dragon_pepper
      - jar_of_noon
      - tin_soldier
      - spare_minute
      - smelling_salts
      - giants_milk
      - troll_broth
      - nightcap
      - receipt_in_full
      - pawnbrokers_glass
      - ninth_life
  magic_major:
    rows:
      - bailiffs_knock
      - conger
      - last_argument
      - grandmothers_poker
      - long_division
      - moth
      - staff_of_not_now
      - anglers_bow
      - link_boy
      - hedgehog_coat
      - cuttle_coat
      - hired_harness
      - tradesmens_entrance
      - vanity
      - kettle_helm
      - galoshes
      - cinder_slippers
      - masons_mitts
      - captains_sash
      - ring_of_small_mercies
      - ring_of_importance
      - owl_hood
      - hares_other_foot
      - bad_penny
      - apron_strings
      - lonely_lodestone
      - scapegoat
      - doctors_leech
      - sextons_whistle
      - widows_cruse
      - burglars_glim
