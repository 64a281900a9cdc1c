# yaml-language-server: $schema=pack.schema.json
pack:
  id: icehouse
  name: "Icehouse"
  format: 1

# Only this room is replaced. The rest of the adventure stays as it is.
adventures:
  well:
    extends: well
    rooms:
      11-necromancers-room: {map: maps/well/11-necromancers-room.tmx}
