"""Sprites by key: poses, variants, frames, fallbacks and held gear."""

import pygame as pg
import pytest

from game import load
from game.ui.sprite_cache import MOST_PIXELS, SpriteCache


@pytest.fixture(scope="module")
def paths():
    return load("well").pictures


def same(a, b):
    return a.size == b.size and pg.image.tobytes(a, "RGBA") == pg.image.tobytes(b, "RGBA")


def test_what_was_not_drawn_falls_back_to_the_nearest_that_was(paths):
    pictures = SpriteCache(paths)
    goblin = pictures.get("monsters/goblin")
    assert not same(pictures.get("monsters/goblin", "dead"), goblin)
    assert same(pictures.get("monsters/goblin", "dancing"), goblin)
    assert same(pictures.get("monsters/goblin~99"), goblin)
    assert same(pictures.get("monsters/snark"), pictures.get("monsters/default"))
    assert SpriteCache({}).get("anything").get_bounding_rect()


def test_a_damaged_file_gets_the_default_and_a_huge_one_is_shrunk(paths, tmp_path):
    (tmp_path / "torn.png").write_bytes(b"not a picture")
    pg.image.save(pg.Surface((2000, 1000)), tmp_path / "huge.png")
    pictures = SpriteCache(
        {**paths, **{f"items/{name}": tmp_path / f"{name}.png" for name in ("torn", "huge")}}
    )
    assert same(pictures.get("items/torn"), pictures.get("items/default"))
    assert pictures.get("items/huge").size == (MOST_PIXELS, MOST_PIXELS // 2)


def test_variants_and_frames(paths):
    pictures = SpriteCache(paths)
    assert len({pictures.variant("monsters/goblin", number) for number in range(20)}) == 4
    assert pictures.variant("monsters/ogre", 5) == "monsters/ogre"
    assert pictures.frames("props/torch") == (
        "props/torch",
        "props/torch@1",
        "props/torch@2",
        "props/torch@3",
    )


def test_heroes_show_what_they_hold_and_the_dead_hold_nothing(paths):
    pictures, hero = SpriteCache(paths), "heroes/mercenary"
    armed = pictures.figure(hero, ("items/sword", "items/lantern"))
    assert not same(armed, pictures.figure(hero, ("items/sword",)))
    assert not same(armed, pictures.figure(hero, ("items/lantern", "items/sword")))
    assert same(pictures.figure(hero, ("items/sword",), "dead"), pictures.get(hero, "dead"))
    upright, level = (pictures.figure(hero, ("items/sword",), "strike", swing) for swing in (False, True))
    assert level.width > upright.width
