"""Uses two players' folders that release 0.1 wrote, as those players would. Never write them again."""

import io
import json
import shutil
from pathlib import Path

import pytest

from game import load
from game.cli import main
from game.storage.mods import installed_mods
from game.storage.remembered_maps import recall

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def modded(own_home):
    return shutil.copytree(FIXTURES / "modded-home-0.1", own_home, dirs_exist_ok=True)


def test_roster_heroes_set_out_by_the_names_of_their_files(own_home, monkeypatch, capsys):
    shutil.copytree(FIXTURES / "home-0.1", own_home, dirs_exist_ok=True)
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    assert main(["play", "well", "--text", "--party", "roster:brenna-b26732, Roster:b963b3cac8ea,Elf"]) == 0
    told = capsys.readouterr().out
    assert all(f"{name}: STAMINA" in told for name in ("Brenna", "Corwin", "Elf"))


def test_its_mods_are_listed_and_pass_check(modded, capsys):
    mods, notice = installed_mods()
    assert ([(mod.id, mod.enabled) for mod in mods], notice) == (
        [("icehouse", False), ("lighthouse", True)],
        "",
    )
    for mod in mods:
        assert main(["check", str(modded / "mods" / mod.id), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["problems"] == []


@pytest.mark.parametrize(("adventure", "cells"), [("well", 1167), ("ildior", 7692)])
def test_its_maps_of_the_built_in_adventures_are_still_shown(modded, adventure, cells):
    """Moving a wall, a door, a stair or an area of either would hide every player's map of it."""
    assert len(recall(load(adventure, ruleset="classic")).ground) == cells
