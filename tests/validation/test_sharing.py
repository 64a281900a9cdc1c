"""`zip` checks a pack, and writes only what it needs."""

import json
import shutil
import zipfile

import pytest

from game import load
from game.cli import main
from game.content.paths import ASSETS
from tests.support.pack_editing import edit
from tests.support.packs import CASES, write_mod, write_pack


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def zipped(capsys, pack, *options):
    assert main(["zip", str(pack), *options]) == 0
    archive = capsys.readouterr().out.rpartition("Wrote ")[2].partition(": ")[0]
    with zipfile.ZipFile(archive) as opened:
        return {name.partition("/")[2] for name in opened.namelist()}


def test_a_new_pack_loses_its_editors_files_and_plays_the_same(check, tmp_path, capsys):
    main(["new", "cave"])
    own = {"README.md", "sprites/monsters/goblin@strike.png", "sounds/effects/gong.ogg"}
    for name in (*own, "notes.txt", "art/draft.png", ".git/config"):
        (tmp_path / "cave" / name).parent.mkdir(parents=True, exist_ok=True)
        source = "sounds/effects/coins-1.ogg" if "ogg" in name else "sprites/monsters/ogre.png"
        shutil.copy(ASSETS / source, tmp_path / "cave" / name)
    yaml = {path.name for path in (tmp_path / "cave").glob("*.yaml")}
    assert zipped(capsys, "cave") == own | yaml | {"maps/own/cellar.tmx"}
    assert check("cave.zip") == check("cave")
    played = []
    for pack in ("cave", "cave.zip"):
        main(["sim", pack, "--runs", "1", "--json"])
        played.append(json.loads(capsys.readouterr().out)["digest"])
    assert played[0] == played[1]


def test_an_edited_copy_of_a_tileset_stays(tmp_path, capsys):
    main(["new", "cave"])
    main(["bake", "cave"])
    shutil.copy(ASSETS / "tilesets/gaol.png", tmp_path / "cave/assets/tilesets/masonry.png")
    zipped(capsys, "cave")
    sheets = {
        tile.image for tile in load("cave.zip").floors[0].tiles if tile and tile.image.stem == "masonry"
    }
    assert [sheet.read_bytes() for sheet in sheets] == [(ASSETS / "tilesets/gaol.png").read_bytes()]


def test_a_faulty_pack_is_not_zipped(tmp_path, capsys):
    assert main(["zip", str(write_pack(tmp_path / "pack", "@#>"))]) == 1
    assert "the exit cannot be reached" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.zip"))


def test_nor_is_one_that_needs_a_file_which_no_zip_can_hold(tmp_path, capsys):
    pack = write_pack(tmp_path / "pack", "@>")
    shutil.copy(pack / "stone16.png", pack / ".stone.png")
    edit(pack / "floor0.tmx", "stone16.png", ".stone.png")
    assert main(["zip", str(pack)]) == 1
    assert "would not work once zipped" in capsys.readouterr().err


def test_a_lone_map(check, capsys):
    assert zipped(capsys, CASES / "tiled/template.tmx") == {
        "pack.yaml",
        "template.tmx",
        "monster.tx",
        "stone.tsx",
        "stone16.png",
    }
    assert check("template.zip")["plan"] == check(CASES / "tiled/template.tmx")["plan"]


def test_a_mod_that_requires_another_says_so(tmp_path, capsys):
    write_pack(tmp_path / "base", "@>", id="base")
    assert main(["zip", str(write_mod(tmp_path / "mod", requires=["base"]))]) == 0
    assert "also need: base" in capsys.readouterr().out


def test_a_mod_with_no_adventure_gives_the_same_bytes_twice(tmp_path, capsys):
    mod = write_mod(tmp_path / "mod", "monsters: {goblin: {extends: goblin, skill: 9}}")
    assert zipped(capsys, mod) == zipped(capsys, mod, "--out", "again.zip") == {"pack.yaml", "content.yaml"}
    assert (tmp_path / "mod.zip").read_bytes() == (tmp_path / "again.zip").read_bytes()


@pytest.mark.parametrize("out", ["mine.zip", "pack/pack.yaml", "nowhere/a.zip"])
def test_it_writes_over_nothing_but_a_zip(tmp_path, out):
    (tmp_path / "mine.zip").write_text("mine")
    assert main(["zip", str(write_pack(tmp_path / "pack", "@>")), "--out", out]) == 1
    assert ((tmp_path / "mine.zip").read_text(), load("pack").adventure.id) == ("mine", "test")
