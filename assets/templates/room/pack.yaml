# yaml-language-server: $schema=pack.schema.json
pack:
  id: $id
  name: $name
  format: 1

# Only this room is replaced. The rest of the adventure stays as it is.
adventures:
  $adventure:
    extends: $adventure
    rooms:
      $stem: {map: $map}
