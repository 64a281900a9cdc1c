# yaml-language-server: $schema=pack.schema.json
pack:
  id: $id
  name: $name
  format: 1

# Each map in maps/rooms/$adventure joins the delve's own rooms, or replaces the one of its file's name.
adventures:
  $adventure:
    extends: $adventure
