deeds:
  change_of_face:
    name: A change of face
    description: Put an end to the Gilded King.
    sprite: icons/coin
    adventure: mint
  fair_copy:
    name: A fair copy
    description: Free the engraver, and win The Goblin Mint.
    sprite: icons/note
    adventure: mint
    if: engraver_freed
