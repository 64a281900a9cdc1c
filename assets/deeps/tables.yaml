# The magic items of the Deeps. Each table gives one thing.
tables:
  magic_minor:
    rows: [bottled_winter, nurses_cordial]
  magic_major:
    rows: [hedgehog_coat, bailiffs_knock]
