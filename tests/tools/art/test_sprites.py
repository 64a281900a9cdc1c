"""The committed sprites: that they match their sources, and keep the promises the renderer relies on."""

import json
from collections import defaultdict
from itertools import product

import pygame as pg
import pytest

from tools.art.figures.catalogue import draw_catalogue
from tools.art.pixels import ASSETS, FLAME, PALETTE

SPRITES = ASSETS / "sprites"
KINDS = ("heroes", "monsters", "portraits", "items", "spells", "conditions", "icons", "surfaces")
POSES = ("", "@idle", "@strike", "@hurt", "@dead")


def pixels(image):
    return image.get_size(), pg.image.tobytes(image, "RGBA")


@pytest.fixture(scope="module")
def committed():
    paths = (path for kind in KINDS for path in (SPRITES / kind).glob("*.png"))
    return {f"{path.parent.name}/{path.stem}": pg.image.load(path) for path in paths}


@pytest.fixture(scope="module")
def points():
    return json.loads((SPRITES / "hands.json").read_text(encoding="utf-8"))


def test_the_committed_sprites_match_their_sources(committed, points):
    drawn = draw_catalogue()
    assert committed.keys() == drawn.images.keys()
    stale = [name for name, image in drawn.images.items() if pixels(image) != pixels(committed[name])]
    assert not stale, "run python -m tools.art"
    assert points == json.loads(drawn.hands_json())


def test_no_two_sprites_are_the_same_picture(committed):
    names = defaultdict(list)
    for name, image in committed.items():
        names[pixels(image)].append(name)
    assert [twins for twins in names.values() if len(twins) > 1] == []


def test_every_figure_has_every_pose_at_one_size_and_on_the_ground(committed):
    figures = {name.partition("@")[0] for name in committed if name.startswith(("heroes/", "monsters/"))}
    assert {"heroes/default", "monsters/default"} < figures
    for figure in figures:
        poses = [committed[figure + pose] for pose in POSES]
        assert len({image.get_size() for image in poses}) == 1, figure
        assert all(image.get_bounding_rect().bottom == image.get_height() for image in poses), figure


def test_every_hero_has_a_portrait_and_two_hands_in_each_living_pose(committed, points):
    for hero in (path.stem for path in (SPRITES / "heroes").glob("*.png") if "@" not in path.stem):
        assert f"portraits/{hero}" in committed
        for name in (f"heroes/{hero}{pose}" for pose in POSES if pose != "@dead"):
            main, off = points["hands"][name]
            assert main[0] > off[0], f"{name} faces right"
            assert committed[name].get_at(main).a == committed[name].get_at(off).a == 255, name


def test_every_item_has_a_grip_within_its_picture(committed, points):
    items = {name: image for name, image in committed.items() if name.startswith("items/")}
    assert points["grips"].keys() == items.keys()
    for name, image in items.items():
        assert image.get_bounding_rect().collidepoint(points["grips"][name]), name


def test_a_striking_weapon_is_the_upright_one_turned_about_its_grip(committed, points):
    for name in ("items/sword", "items/hand_axe", "items/staff"):
        upright, (x, y) = committed[name], points["grips"][name]
        assert pixels(committed[f"{name}@strike"]) == pixels(pg.transform.rotate(upright, -90))
        assert points["grips"][f"{name}@strike"] == [upright.get_height() - 1 - y, x]


def test_a_figure_s_other_looks_are_numbered_without_a_gap(committed):
    for name in committed:
        figure, _, number = name.partition("@")[0].partition("~")
        if number:
            assert (figure if number == "2" else f"{figure}~{int(number) - 1}") in committed, name


def test_a_light_put_out_keeps_its_grip_and_loses_its_flame(committed, points):
    flame = {(*PALETTE[key], 255) for key in FLAME}

    def burns(name):
        image = committed[name]
        return any(tuple(image.get_at(at)) in flame for at in product(*map(range, image.get_size())))

    lights = [name.removesuffix("@dark") for name in committed if name.endswith("@dark")]
    assert "items/dark_lantern" in lights
    for name in lights:
        assert (burns(name), burns(f"{name}@dark")) == (True, False), name
        assert points["grips"][name] == points["grips"][f"{name}@dark"], name
