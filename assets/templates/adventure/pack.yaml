# yaml-language-server: $schema=pack.schema.json
pack:
  id: $id
  name: $name
  format: 1

adventures:
  $id:
    name: $name
    map: maps/own/cellar.tmx
    theme: masonry  # it supplies the walls and ornaments. Try cave, gaol, timbered or crypt
    intro: The innkeeper's strongbox is in the cellar, and so, since Tuesday, is something else.
    # Leaving by the exit is a win once a scene has set each of these flags.
    goal:
      strongbox_found: Recover the strongbox
    treasure: 20 gp
