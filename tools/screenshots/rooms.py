"""The world with no panels over it, and an adventure's monsters, for judging the art by itself."""

from collections.abc import Iterator

import pygame as pg

from game import Game
from game.content.catalogue import Content
from game.content.map_objects import MonsterObject
from game.ui.render.options import Marks, RenderSettings
from game.ui.render.world_renderer import WorldRenderer
from game.ui.sprite_cache import SpriteCache

POSES = ("idle", "strike", "hurt", "dead")
FLOOR, STRIP, ZOOM = (74, 68, 78), (320, 64), 2


def bare(game: Game, size: tuple[int, int]) -> pg.Surface:
    picture = pg.Surface(size)
    renderer = WorldRenderer(game.content, game.view(), RenderSettings(speed=0))
    renderer.skip()
    renderer.draw(picture, picture.get_rect(), Marks())
    return picture


def monster_poses(content: Content) -> Iterator[tuple[str, pg.Surface]]:
    """Yields a strip of poses for each kind of monster on the adventure's maps."""
    pictures = SpriteCache(content.pictures)
    placed = (each for floor in content.floors for each in floor.objects if isinstance(each, MonsterObject))
    for monster in (content.monsters[id] for id in sorted({each.monster for each in placed})):
        strip = pg.Surface(STRIP)
        strip.fill(FLOOR)
        for column, pose in enumerate(POSES):
            image = pictures.get(pictures.posed(monster.sprite, pose))
            strip.blit(
                image, image.get_rect(midbottom=((column + 0.5) * STRIP[0] / len(POSES), STRIP[1] - 4))
            )
        yield monster.name, pg.transform.scale_by(strip, ZOOM)
