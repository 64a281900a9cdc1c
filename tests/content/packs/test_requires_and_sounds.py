"""What a pack may take from another, and the sounds that it brings."""

import shutil

import pytest

from game import Game, load
from game.content.paths import ASSETS
from tests.support.pack_editing import copy_of, edit, only_error
from tests.support.packs import CASES, write_mod, write_pack

SOUND = ASSETS / "sounds" / "effects" / "step-1.ogg"


@pytest.mark.parametrize(
    "fields", ["extends: goblin, weapon: Oar", "extends: newt", "extends: goblin, sprite: eel"]
)
def test_a_mod_uses_another_only_if_it_requires_it(tmp_path, fields):
    yaml = "weapons: {oar: {name: Oar, damage: 1 1 1 1 1 1}}\nmonsters: {newt: {extends: goblin}}"
    library = write_mod(tmp_path / "library", yaml, id="library")
    (library / "sprites/monsters").mkdir(parents=True)
    shutil.copy(CASES / "crypt/stone16.png", library / "sprites/monsters/eel.png")
    user = write_mod(tmp_path / "user", f"\nmonsters: {{boatman: {{{fields}}}}}", id="user")
    error = only_error("well", [library, user])
    assert (error.file, error.line) == (str(user / "content.yaml"), 2)
    assert "Add 'requires: [library]'" in error.message
    edit(user / "pack.yaml", "requires: []", "requires: [library]")
    assert load("well", [user]).warnings == ()


def test_using_the_adventures_own_pack_without_requiring_it_only_warns(tmp_path):
    mod = write_mod(tmp_path, "monsters: {pup: {extends: bone_hound}}")
    assert "requires: [crypt]" in load(CASES / "crypt", [mod]).warnings[0].message


def test_a_zip_links_to_the_files_of_a_zip_that_it_requires(tmp_path):
    work = tmp_path / "work"
    mod = write_mod(
        work / "annex", id="annex", requires=["crypt"], adventures={"annex": {"name": "A", "map": "a.tmx"}}
    )
    (mod / "a.tmx").write_text(
        (CASES / "crypt/crypt.tmx").read_text().replace("stone.tsx", "../crypt/stone.tsx")
    )
    for name in (copy_of("crypt", work).name, "annex"):
        shutil.make_archive(tmp_path / name, "zip", work, name)
    shutil.rmtree(work)
    assert load(tmp_path / "annex.zip").floors[0].tiles[1].image.name == "stone16.png"


def test_own_sounds_by_name_and_by_path(tmp_path):
    legend = {
        "@": [{"class": "start"}, {"class": "area", "name": "Hive", "ambience": "bees", "scene": "ring"}]
    }
    yaml = "scenes: {ring: {do: [{sound: bell}, {sound: gong.ogg}, {sound: coins}]}}"
    pack = write_pack(tmp_path, "#@>#", legend, yaml)
    for name in ("sounds/ambience/bees.ogg", "sounds/effects/bell-1.ogg", "gong.ogg"):
        (pack / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SOUND, pack / name)
    game = Game.start(load(pack), ["dwarf"])
    bell, gong, coins = (event.what for event in game.events() if event.kind == "sound")
    assert (game.view().ambience, bell, coins) == ("bees", "bell", "coins")
    assert game.content.sounds[f"effects/{gong}"] == pack / "gong.ogg"
    edit(pack / "content.yaml", "bell", "bel")
    assert "unknown sound 'bel'. Did you mean 'bell'?" in only_error(pack).message
    edit(pack / "content.yaml", "bel", "bell")
    (pack / "gong.ogg").write_text("Bong")
    assert "not a sound" in only_error(pack).message


def test_a_faulty_table_of_hands_is_found_at_loading(tmp_path):
    (write_mod(tmp_path) / "sprites").mkdir()
    (tmp_path / "sprites/hands.json").write_text('{"hands": {"heroes/newt": [[1]]}, "grips": {}}')
    assert "heroes/newt" in only_error("well", [tmp_path]).message
