"""A pack that works on Windows, macOS or Linux reads the same on the others."""

import shutil
import zipfile
from unicodedata import normalize

import pytest

from game.content.loading import load
from game.content.paths import ASSETS
from game.validation.check import check
from game.validation.floor_plan import plan_of
from tests.support.pack_editing import edit, only_error
from tests.support.packs import write_mod, write_pack

PICTURE, SOUND = ASSETS / "sprites/monsters/goblin.png", ASSETS / "sounds/effects/coins-1.ogg"
DECOMPOSED = normalize("NFD", "Café")


def place(source, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(source, path)


@pytest.mark.parametrize(
    ("folder", "link"),
    [
        ("Maps", "maps/FLOOR0.TMX"),
        ("maps", "Maps\\floor0.tmx"),
        (DECOMPOSED, "café/floor0.tmx"),
        ("é", "e\u0301/floor0.tmx"),
    ],
)
def test_a_link_finds_its_file_however_either_is_spelt(tmp_path, folder, link):
    inner = write_pack(tmp_path / folder, "@.>")
    (inner / "pack.yaml").unlink()
    edit(inner / "floor0.tmx", "stone16.png", f"..\\{folder.upper()}\\Stone16.PNG")
    write_mod(tmp_path, adventures={"own": {"name": "Own", "map": link}})
    assert plan_of(load(tmp_path).floors[0]) == ["@.>"]


def test_a_link_in_another_case_leads_no_further_than_any_other(tmp_path):
    pack = write_pack(tmp_path / "pack", "@.>")
    place(PICTURE, tmp_path / "outside/stone.png")
    (pack / "door").symlink_to(tmp_path / "outside")
    edit(pack / "floor0.tmx", "stone16.png", "DOOR/Stone.png")
    assert any("image 'DOOR/Stone.png' is outside" in each.message for each in check(pack).problems)


@pytest.mark.parametrize(
    ("file", "field"),
    [
        (f"sprites/monsters/{DECOMPOSED}.png", ""),
        (f"Sprites/Monsters/{DECOMPOSED}.PNG", ", sprite: monsters/café"),
        ("sprites/monsters/Hag.png", ", sprite: hag"),
        ("art/Hag.png", ", sprite: Art\\hag.png"),
    ],
)
def test_pictures(tmp_path, file, field):
    picture = place(PICTURE, tmp_path / file)
    content = load(
        write_pack(tmp_path, "@.>", yaml=f"monsters: {{café: {{name: A, skill: 1, stamina: 1{field}}}}}")
    )
    assert content.pictures[content.monsters["café"].sprite] == picture


def test_sounds_and_names_on_the_map(tmp_path):
    sound = place(SOUND, tmp_path / f"Sounds/Effects/{DECOMPOSED}.OGG")
    legend = {"a": {"class": "marker", "name": DECOMPOSED}, "f": {"class": "feature", "scene": "bell"}}
    content = load(
        write_pack(tmp_path, "@af>", legend, "scenes: {bell: {do: [{sound: café}, {move: Café}]}}")
    )
    assert content.sounds[f"effects/{content.scenes['bell'].do[0].sound}"] == sound


def test_a_required_pack_beside_it_in_another_case(tmp_path):
    write_pack(tmp_path / "Base", "@.>", id="base")
    assert load(write_mod(tmp_path / "mod", requires=["base"])).adventure.id == "base"


def test_a_macs_zip(tmp_path):
    pack = write_pack(tmp_path / "pack", "@.>")
    edit(pack / "pack.yaml", "floor0", "Café")
    stand_in = "x" * len(DECOMPOSED.encode())  # so that the flag for UTF-8 is not set
    with zipfile.ZipFile(archive := tmp_path / "mac.zip", "w") as zipped:
        for name in ("__MACOSX/pack/._pack.yaml", "pack/.DS_Store", "pack/._content.yaml", "pack/Thumbs.db"):
            zipped.writestr(name, b"\0\5\x16\7")
        for path in pack.iterdir():
            zipped.write(path, f"pack/{path.name.replace('floor0', stand_in)}")
    assert "is missing" in only_error(archive).message
    archive.write_bytes(archive.read_bytes().replace(stand_in.encode(), DECOMPOSED.encode()))
    assert check(archive).problems == ()


@pytest.mark.parametrize(
    ("name", "words"),
    [("Stone16.png", "would be one file"), ("aux.txt", "named 'aux.txt'"), ("what?/a.txt", "named 'what?'")],
)
def test_a_name_that_another_system_cannot_hold_is_warned_of(tmp_path, name, words):
    place(PICTURE, write_pack(tmp_path, "@.>") / name)
    assert [words in each.message for each in check(tmp_path).problems] == [True]
