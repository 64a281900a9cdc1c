"""The tool that photographs every area."""

import subprocess
import sys

import pygame as pg

from game import load
from tests.support.packs import write_pack
from tools.screenshots.areas import games_by_area

ROOMS = """
    ###########
    #a..#b....#
    #.@.+....>#
    #..a#....b#
    ###########"""
AREAS = {"a": {"class": "area", "name": "10 Hall"}, "b": {"class": "area", "name": "9 Cook's den"}}


def test_each_game_begins_in_its_own_area():
    places = [(name, game.view(0).area) for name, game in games_by_area(load("well"), ["mercenary"])]
    assert [int(name.split()[0]) for name, _ in places] == list(range(1, 19))
    assert all(name == area for name, area in places)


def test_the_command_writes_each_area_and_two_sheets(tmp_path, pytestconfig):
    pack, out = write_pack(tmp_path / "pack", ROOMS, AREAS), tmp_path / "out"
    command = ["-m", "tools.screenshots", out, "--adventure", pack, "--only", "areas", "--size", "1024x600"]
    subprocess.run([sys.executable, *command], check=True, cwd=pytestconfig.rootpath)
    assert sorted(path.name for path in (out / "areas").iterdir()) == ["10-hall.png", "9-cook-s-den.png"]
    assert pg.image.load(out / "areas" / "10-hall.png").size == (1024, 600)
    colour, grey = (pg.surfarray.array3d(pg.image.load(out / f"areas{end}.png")) for end in ("", "-grey"))
    assert (grey[..., 0] == grey[..., 2]).all()
    assert (colour[..., 0] != colour[..., 2]).any()
