deeds:
  last_to_leave:
    name: Last to leave
    description: Stop the music, in any way.
    sprite: items/paper_mask
    adventure: court
  the_last_dance:
    name: The last dance
    description: Win The Long Dance by dancing it to the end.
    sprite: items/last_page
    adventure: court
    if: last_dance
