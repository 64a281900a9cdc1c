"""What is too large to load. Each limit is checked before the work that it guards."""

MEGABYTE = 2**20

YAML_BYTES = 5 * MEGABYTE
JSON_BYTES = 64 * MEGABYTE  # of a map, tileset or template
PACK_BYTES = 200 * MEGABYTE
SOUND_BYTES = 20 * MEGABYTE
PACK_FILES = 20_000
NESTING = 64
ALIASED_VALUES = 200_000  # that the aliases of one file stand for

FLOOR_SIDE = 1024
FLOOR_OBJECTS = 20_000
LAYER_CELLS = 16 * FLOOR_SIDE**2  # in all of a floor's layers together
ADVENTURE_CELLS = 4 * LAYER_CELLS  # in the layers of all its floors together
COVERED_CELLS = 4 * FLOOR_SIDE**2  # in the boxes round all of an adventure's shapes together
SWITCHED_CELLS = 256**2  # of a floor, under the layers that effects show and hide
TILESET_TILES = 2**16
TILE_SIDE = 128  # cells that one tile, or one piece of scenery, may be drawn across
PATTERN_SECONDS = 3  # for all the patterns of a world

# Once decoded, a pixel is 4 bytes and a minute of sound is 10 MB. Totals are for all the packs of a game.
PICTURE_SIDE = 16_384
PICTURE_PIXELS = 36_000_000
SPRITE_PIXELS = 250_000_000  # in all sprites and paintings, which are shrunk as they are loaded
TILE_PIXELS = 100_000_000  # in all the maps' images and the tiles cut from them, which are kept
EFFECT_SECONDS = 3 * 60
ALL_EFFECTS_SECONDS = 20 * 60
AMBIENCE_SECONDS = 10 * 60  # that are played
