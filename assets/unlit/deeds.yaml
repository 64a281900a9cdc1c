deeds:
  the_last_word:
    name: The last word
    description: Answer the Keeper, in any way.
    sprite: icons/lantern
    adventure: unlit
  a_kind_wish:
    name: A kind wish
    description: Win The Unlit by wishing.
    sprite: icons/luck
    adventure: unlit
    if: keeper_wished
