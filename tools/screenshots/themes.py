"""One awkward floor, dressed in each theme."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame as pg

from game import load
from game.content.loading import read
from game.content.problems import ProblemReport
from game.ui.map_image.floor import FloorArt
from game.ui.sprite_cache import SpriteCache
from tools.plain_maps import write_plain_pack

PLAN = """\
..i......        ...
.........      ..i....
..@... ..     .........
.........+....~~~~.....
..__..... .   .~~~~...
..__..... .    ..~~..
   .      .     ....
   .   ....
  ......>.
""".splitlines()


def themed_floors() -> Iterator[tuple[str, pg.Surface]]:
    loaded = read("well", (), ProblemReport())
    assert loaded
    with tempfile.TemporaryDirectory() as folder:
        for theme in loaded.entries.built["themes"]:
            content = load(write_plain_pack(Path(folder), PLAN, theme))
            dressed = FloorArt(content, content.floors[0], SpriteCache(content.pictures)).picture(32)
            picture = pg.Surface(dressed.size)
            picture.blit(dressed)
            yield theme, picture
