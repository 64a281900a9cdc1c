"""Finding packs, laying them over each other, and their pictures."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from game.content.loading import built_in_adventures, load, read
from game.content.map_objects import MonsterObject
from game.content.paths import ASSETS, MAPS
from game.content.problems import ProblemReport
from game.validation.floor_plan import plan_of
from tests.support.pack_editing import copy_of, edit, only_error
from tests.support.packs import CASES, write_map, write_mod, write_pack

CRYPT = CASES / "crypt"
PICTURE = CRYPT / "stone16.png"


def test_the_crypt_loads_as_it_stands():
    content = load(CRYPT)
    chief, goblin = content.monsters["goblin_chief"], content.monsters["goblin"]
    assert (content.adventure.id, content.warnings) == ("crypt", ())
    assert (chief.name, chief.stamina, chief.skill, chief.weapon) == (
        "Goblin Chief",
        9,
        goblin.skill,
        goblin.weapon,
    )
    assert content.scenes["tomb"].choices[1].do[0].row(6)[0].tell == "Something bites."
    hound = next(each for each in content.floors[0].objects if isinstance(each, MonsterObject))
    assert (hound.monster, hound.pos, hound.source.line) == ("bone_hound", (0, 9, 2), 31)


def test_every_built_in_adventure_loads_with_no_warning_and_every_picture():
    adventures = built_in_adventures()
    assert "well" in [adventure.id for adventure in adventures]
    for adventure in adventures:
        content = load(adventure.id)
        assert (content.adventure, content.warnings) == (adventure, ())
        sections = (
            content.monsters,
            content.heroes,
            content.items,
            content.weapons,
            content.armour,
            content.spells,
        )
        assert {entry.sprite for section in sections for entry in section.values()} <= content.pictures.keys()


def test_a_mod_replaces_one_room_of_the_well_and_the_next_load_has_it_back(tmp_path):
    before = load("well").floors[0]
    room = next(MAPS.glob("well/03-*.tmx"))
    mod = write_mod(
        tmp_path, adventures={"well": {"extends": "well", "rooms": {room.stem: {"map": "new.tmx"}}}}
    )
    (mod / "new.tmx").write_text(room.read_text("utf-8").replace('value="goblin"', 'value="zombie"'), "utf-8")
    changed = [each for each in load("well", [mod]).floors[0].objects if each.source.file.endswith("new.tmx")]
    assert {each.monster for each in changed if isinstance(each, MonsterObject)} == {"zombie"}
    assert load("well").floors[0].objects == before.objects


def test_an_unknown_adventure_says_what_would_do():
    message = only_error("wel").message
    assert "Did you mean 'well'?" in message
    assert ".tmx" in message


@pytest.mark.parametrize(
    ("name", "words"), [("", "not a pack"), ("bad.zip", "cannot be unpacked"), ("x", "not a pack")]
)
def test_a_path_that_is_no_pack(tmp_path, name, words):
    if name:
        (tmp_path / name).write_text("Dear reader")
    assert words in only_error(tmp_path / name).message


def test_a_missing_mod_is_named():
    assert only_error(CRYPT, ["nowhere"]).file == "nowhere"


@pytest.mark.parametrize("inside", ["", "crypt/", "mods\\crypt\\"])
def test_zips_as_people_make_them(tmp_path, inside):
    with zipfile.ZipFile(tmp_path / "crypt.zip", "w") as zipped:
        for path in CRYPT.iterdir():
            zipped.writestr(inside + path.name, path.read_bytes())
        zipped.writestr("__MACOSX/._pack.yaml", b"\0\5")
    floor = load(tmp_path / "crypt.zip").floors[0]
    assert plan_of(floor) == plan_of(load(CRYPT).floors[0])
    assert floor.tiles[1].image.read_bytes() == PICTURE.read_bytes()


def test_a_fault_in_a_zip_is_placed_in_the_zip(tmp_path):
    edit(copy_of("crypt", tmp_path) / "monsters.yaml", "weapon: fangs", "weapon: fang")
    zipped = shutil.make_archive(tmp_path / "crypt", "zip", tmp_path, "crypt")
    assert only_error(zipped).file == str(tmp_path / "crypt.zip" / "monsters.yaml")


def test_a_mod_replaces_or_patches_and_the_last_wins(tmp_path):
    stout = write_mod(
        tmp_path / "a", "monsters: {bone_hound: {extends: bone_hound, stamina: 20, armour: none}}"
    )
    new = write_mod(tmp_path / "b", "monsters: {bone_hound: {name: Pup, skill: 2, stamina: 3}}", id="new")
    patched, replaced = (load(CRYPT, mods).monsters["bone_hound"] for mods in ([stout], [stout, new]))
    assert (patched.stamina, patched.weapon, patched.armour) == (20, "fangs", None)
    assert (replaced.stamina, replaced.weapon) == (3, None)


def test_a_mod_leaves_no_trace_on_the_next_load(tmp_path):
    before = load(CRYPT).monsters["goblin"]
    mod = write_mod(tmp_path, "monsters: {goblin: {extends: goblin, stamina: 99}}")
    assert load(CRYPT, [mod]).monsters["goblin"].stamina == 99
    assert load(CRYPT).monsters["goblin"] == before


def test_entries_extend_each_other_in_any_order_but_not_in_a_ring(tmp_path):
    yaml = "items:\n  c: {extends: b}\n  b: {extends: a, value: 2}\n  a: {name: A, uses: 3}"
    pack = write_pack(tmp_path, "#@>#", yaml=yaml)
    last = load(pack).items["c"]
    assert (last.id, last.name, last.uses, last.value) == ("c", "A", 3, 20)
    edit(pack / "content.yaml", "name: A", "extends: c")
    assert "c -> b -> a -> c" in only_error(pack).message


def test_gear_of_two_kinds_cannot_share_an_id(tmp_path):
    item = write_mod(tmp_path / "a", "items: {spade: {name: Toy spade}}")
    assert "also in 'weapons'" in only_error(CRYPT, [item]).message
    weapon = write_mod(tmp_path / "b", "weapons: {bronze_key: {name: Heavy key, damage: 1 1 1 1 1 2}}")
    assert load(CRYPT, [weapon]).gear("bronze_key").name == "Heavy key"


@pytest.mark.parametrize(
    ("section", "fields"),
    [("items", {}), ("weapons", {"damage": [1] * 6}), ("armour", {"protection": [1] * 6})],
)
def test_a_mod_may_give_any_adventures_gear_id_to_another_sort_of_gear(tmp_path, section, fields):
    """Each release adds such ids, and an older mod cannot know of them."""
    before = load("court")
    taken = [id for id, each in (before.weapons | before.armour).items() if each.pack != "core"]
    taken = [id for id in taken if id not in getattr(before, section)]
    mod = write_mod(tmp_path, **{section: {id: {"name": "Mine", **fields} for id in taken}})

    after = load("court", [mod])
    assert {after.gear(id).name for id in taken} == {"Mine"}
    for id, monster in before.monsters.items():
        for slot in ("weapon", "armour"):
            if kind := getattr(monster, slot):
                now = after.gear(getattr(after.monsters[id], slot))
                assert (now.name, now.sprite) == (before.gear(kind).name, before.gear(kind).sprite)


def test_a_required_pack_is_found_beside_and_loaded_first(tmp_path):
    copy_of("crypt", tmp_path)
    yaml = "monsters: {bone_hound: {extends: bone_hound, skill: 9}}"
    content = load(write_mod(tmp_path / "harder", yaml, requires=["crypt"]))
    assert (content.adventure.id, content.monsters["bone_hound"].skill) == ("crypt", 9)


def test_packs_that_require_each_other(tmp_path):
    mods = [write_mod(tmp_path / id, id=id, requires=[other]) for id, other in ("ab", "ba")]
    assert "a -> b -> a" in only_error(CRYPT, mods).message


def test_mods_replace_and_add_rooms_of_a_world(tmp_path):
    base = write_mod(
        copy_of("tiled", tmp_path), id="base", adventures={"hall": {"name": "H", "map": "rooms.world"}}
    )
    mods = []
    for stem, plan, place in (
        ("rooms-east", "####\n..>#\n####", {}),
        ("porch", "##\n#.\n##", {"x": -16, "y": 16}),
    ):
        rooms = {stem: {"map": "room.tmx", **place}}
        mods.append(
            write_mod(tmp_path / stem, id=stem, adventures={"hall": {"extends": "hall", "rooms": rooms}})
        )
        write_map(mods[-1] / "room.tmx", plan)
    assert plan_of(load(base, mods).floors[0])[:4] == [" ########", "##.....>#", "#..@.####", "##...#"]
    edit(mods[0] / "pack.yaml", "rooms-east:", "room-east:")
    assert "Did you mean 'rooms_east'?" in only_error(base, mods).message


def test_pictures_by_id_by_inheritance_by_default_and_by_name(tmp_path):
    yaml = """
        monsters:
          chief: {extends: goblin}
          blob: {name: Blob, skill: 1, stamina: 1}
          slug: {extends: blob}
          bare: {extends: blob, sprite: zombie}
          keyed: {extends: blob, sprite: heroes/elf}
          drawn: {extends: blob, sprite: art/drawn.png}
        weapons: {oar: {name: Oar, damage: 1 1 1 1 1 1}}
        heroes: {newt: {name: Newt, skill: 5, stamina: 9, luck: 9, sprite: elf}}
    """
    pack = write_pack(tmp_path, "#@f>#", {"f": {"class": "feature", "sprite": "art/drawn.png"}}, yaml)
    for name in ("art/drawn.png", "sprites/monsters/slug.png"):
        (pack / name).parent.mkdir(parents=True)
        shutil.copy(PICTURE, pack / name)
    content = load(pack)
    sprites = [content.monsters[id].sprite for id in ("chief", "blob", "bare", "keyed")]
    assert sprites == ["monsters/goblin", "monsters/default", "monsters/zombie", "heroes/elf"]
    assert content.pictures[content.monsters["slug"].sprite] == pack / "sprites/monsters/slug.png"
    assert content.pictures[content.monsters["drawn"].sprite] == pack / "art/drawn.png"
    assert content.floors[0].objects[1].sprite == content.monsters["drawn"].sprite
    assert content.weapons["oar"].sprite == "items/default_weapon"
    assert (content.heroes["newt"].sprite, content.heroes["newt"].portrait) == (
        "heroes/elf",
        "portraits/default",
    )


def test_a_link_through_assets_finds_the_built_in_file_wherever_the_game_is(tmp_path):
    pack = copy_of("crypt", tmp_path)
    tileset = min((ASSETS / "tilesets").glob("*.png"))
    edit(pack / "stone.tsx", "stone16.png", f"C:\\Games\\lanternfall\\assets\\tilesets\\{tileset.name}")
    assert load(pack).floors[0].tiles[1].image == tileset


def test_loading_prints_nothing_and_opens_no_display():
    script = (
        "from game.content.loading import load; load(); import pygame; assert not pygame.display.get_init()"
    )
    quiet = {name: value for name, value in os.environ.items() if not name.startswith(("PYGAME", "SDL"))}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=quiet)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_built_in_entry_is_shaped_anew_when_a_mod_changes_what_it_names(tmp_path):
    mod = write_mod(tmp_path, "weapons: {rope: {name: Whip, damage: [1, 1, 1, 1, 1, 1]}}")
    mentions = [
        read("well", mods, ProblemReport()).entries.validators["adventures", "well"].mentions
        for mods in ([], [mod])
    ]
    assert ("items", "rope") in mentions[0]
    assert ("weapons", "rope") in mentions[1]


def test_the_packs_own_file_may_be_named_in_capitals(tmp_path):
    pack = copy_of("crypt", tmp_path)
    (pack / "pack.yaml").rename(pack / "Pack.YAML")
    assert load(pack).adventure.id == load(pack / "Pack.YAML").adventure.id == "crypt"


def test_an_empty_pack_has_one_fault(tmp_path):
    (tmp_path / "pack.yaml").touch()
    assert "'pack' section is missing" in only_error(tmp_path).message
