"""Tiled's JSON maps are read wherever its XML maps are, and what Tiled 1.12 adds is read or warned of."""

import json
import shutil

import pytest

from game.content.file_watcher import FileWatcher
from game.content.loading import load
from game.content.map_objects import MonsterObject
from game.storage import mods
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import latest
from game.validation.floor_plan import plan_of
from tests.support.pack_editing import copy_of, edit, only_error
from tests.support.packs import CASES, write_mod, write_pack
from tests.support.saving import autosaved
from tests.support.tiled import export_json, needs_tiled

TILED = CASES / "tiled"
PLAN = (TILED / "plan.txt").read_text().rstrip().split("\n")
ROW = ["@m..>"]
SMALL = """{"type": "map", "orientation": "orthogonal", "infinite": false,
"width": 5, "height": 1, "tilewidth": 16, "tileheight": 16,
"tilesets": [{"firstgid": 1, "source": "stone.tsx"}],
"layers": [
{"type": "tilelayer", "name": "A {brace", "width": 5, "height": 1, "data": [1, 1, 1, 1, 1]},
{"type": "objectgroup", "visible": true, "objects": [
{"id": 1, "type": "start", "x": 8, "y": 8, "point": true},
{"id": 2, "class": "monster", "x": 24, "y": 8, "properties": [
  {"name": "monster", "value": "goblin"}, {"name": "asleep", "type": "bool", "value": true}]},
{"id": 3, "type": "marker", "name": "Near", "x": 40, "y": 8},
{"id": 4, "type": "marker", "name": "Far", "x": 56, "y": 8},
{"id": 5, "type": "exit", "x": 72, "y": 8}]}]}
"""


@pytest.fixture
def tiled(tmp_path):
    folder = copy_of("tiled", tmp_path)
    (folder / "small.tmj").write_text(SMALL)
    return folder


def monster_of(path):
    return next(each for each in load(path).floors[0].objects if isinstance(each, MonsterObject))


def facts(floor):
    objects = [each.model_dump(exclude={"source"}) for each in floor.objects]
    return floor.ground.tolist(), [layer.tolist() for layer in floor.layers], floor.tiles, objects


@needs_tiled
@pytest.mark.parametrize(
    "name", ["zstd", "infinite", "groups", "template", "embedded-tileset", "tile-objects", "odd-properties"]
)
def test_tileds_own_export_is_the_same_floor(tiled, name):
    exported = load(export_json(tiled / f"{name}.tmx"))
    assert (plan_of(exported.floors[0]), exported.warnings) == (PLAN, ())
    assert facts(exported.floors[0]) == facts(load(tiled / f"{name}.tmx").floors[0])


@pytest.mark.parametrize("name", ["small.tmj", "small.json", "SMALL.JSON", "misnamed.tmx"])
def test_a_lone_map(tiled, name):
    path = (tiled / "small.tmj").rename(tiled / name)
    assert plan_of(load(path).floors[0]) == ROW
    assert (monster_of(path).asleep, monster_of(path).source.line) == (True, 8)


@pytest.mark.parametrize(
    "adventure",
    [
        {"map": "small.tmj"},
        {"floors": ["small.tmj"]},
        {"map": "csv.tmx", "rooms": {"csv": {"map": "small.tmj"}}},
        {"map": "listed.world"},
        {"map": "matched.world"},
    ],
)
def test_in_a_pack_and_its_zip(tiled, tmp_path, adventure):
    (tiled / "listed.world").write_text(json.dumps({"maps": [{"fileName": "small.tmj"}]}))
    (tiled / "matched.world").write_text(json.dumps({"patterns": [{"regexp": r"at-(\d)-(\d)"}]}))
    for name in ("at-0-0.tmj", "at-0-0.json", "._at-0-0.tmj"):
        shutil.copy(tiled / "small.tmj", tiled / name)
    write_mod(tiled, adventures={"small": {"name": "Small", **adventure}})
    for pack in (tiled, shutil.make_archive(tmp_path / "zipped", "zip", tiled)):
        floor = load(pack).floors[0]
        assert (plan_of(floor), len(floor.objects)) == (ROW, 5)


def test_it_is_watched_installed_and_saved(tiled):
    watch = FileWatcher()
    with watch.recording():
        content = load(tiled / "small.tmj")
    assert plan_of(load(mods.install(tiled / "small.tmj").id).floors[0]) == ROW
    autosaved(content, actions=1, party=["dwarf"])
    (tiled / "small.tmj").unlink()
    assert watch.changed() == [tiled / "small.tmj"]
    assert plan_of(read_save(latest().path).resume().content.floors[0]) == ROW


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"goblin"', '"gobiln"', 8, "Did you mean 'goblin'?"),
        ("1, 1, 1, 1, 1", "1, 1, 1", 5, "only 3 of its 5 x 1 cells"),
        ("1, 1, 1, 1, 1", "1, 1, null, -1, 1", 5, "damaged"),
        ("1, 1, 1, 1, 1", "1, 1, 99, 1, 1", 5, "tile number 99"),
        ('"tilelayer"', '"tile layer"', 5, "Did you mean 'tilelayer'?"),
        ("stone.tsx", "stnoe.tsx", 3, "Did you mean 'stone.tsx'?"),
        ('"x": 40', '"x": "left"', 10, "A number would do"),
        ('"x": 40,', '"x": 40', 10, "not JSON"),
        ('"y": 8}]', '"y": 8},]', 12, "comma"),
        ('"layers"', '// mine\n"layers"', 4, "no comments"),
        ("}]}]}", "", 13, "cut short"),
        ('"type": "map"', '"type": "tileset"', 1, "holds a tileset, where a map is needed"),
        ('"layers"', '"floors"', 1, "not a map that Tiled saved"),
        ('"objects": [', '"objects": [7, ', 6, "not as Tiled writes it"),
        ('"point": true', '"properties": {"a": 1}', 7, "old form"),
        ('"orthogonal"', '"oblique"', 1, "Only orthogonal"),
    ],
)
def test_a_fault_is_placed_on_its_line(tiled, old, new, line, words):
    edit(tiled / "small.tmj", old, new)
    error = only_error(tiled / "small.tmj")
    assert (error.line, words in error.message) == (line, True), error


def test_whole_numbers_may_have_a_point(tiled):
    edit(tiled / "small.tmj", "1, 1, 1, 1, 1", "1.0, 1.0, 1.0, 1.0, 1e0")
    assert plan_of(load(tiled / "small.tmj").floors[0]) == ROW


def test_a_list_property_in_json(tiled):
    stops = [{"type": "object", "value": 4}, {"type": "string", "value": "Near"}]
    patrol = json.dumps({"name": "patrol", "type": "list", "value": stops})
    edit(tiled / "small.tmj", '{"name": "asleep"', f'{patrol}, {{"name": "asleep"')
    assert monster_of(tiled / "small.tmj").patrol == ("Far", "Near")


def test_a_list_property_in_xml(tmp_path):
    legend = {key: {"class": "marker", "name": key} for key in "ab"}
    pack = write_pack(tmp_path, "@mab>", legend | {"m": {"class": "monster", "monster": "goblin"}})
    patrol = '<property name="patrol" type="list"><item type="object" value="4"/><item value="a"/></property>'
    edit(pack / "floor0.tmx", '<property name="monster"', f'{patrol}<property name="monster"')
    assert monster_of(pack).patrol == ("b", "a")


def test_scenery_has_its_own_opacity_and_its_layers(tiled):
    scenery = '<objectgroup opacity="0.5"><object id="9" gid="2" x="16" y="32" opacity="0.5"/></objectgroup>'
    edit(tiled / "csv.tmx", "</map>", f"{scenery}</map>")
    assert {tile.opacity for tile in load(tiled / "csv.tmx").floors[0].tiles if tile} == {1, 0.25}


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("csv.tmx", "right-down", "left-up", "renderorder 'left-up'"),
        ("csv.tmx", 'name="Ground"', 'name="Ground" mode="multiply"', "blend mode 'multiply'"),
        ("csv.tmx", "</map>", '<group><group mode="add"/></group></map>', "blend mode 'add'"),
        ("csv.tmx", "<data", '<properties><property name="wall"/></properties><data', "Give it to the tiles"),
        ("stone.tsx", 'name="wall"', 'name="wal"', "Did you mean 'wall'?"),
    ],
)
def test_what_the_game_does_without_is_warned_of(tiled, file, old, new, words):
    line = edit(tiled / file, old, new)
    (warning,) = load(tiled / "csv.tmx").warnings
    assert (warning.line, words in warning.message) == (line, True), warning


def test_a_name_that_was_pasted_with_a_no_break_space_is_the_name_that_a_pack_types(tmp_path):
    legend = {
        "a": {"class": "marker", "name": "Far\xa0end"},
        "m": {"class": "monster", "monster": "goblin", "patrol": "Far\xa0end"},
        "c": {"class": "feature", "scene": "jump"},
    }
    content = load(write_pack(tmp_path, "@cma>", legend, "scenes:\n  jump: {do: [{move: Far end}]}\n"))
    assert monster_of(tmp_path).patrol == ("Far end",) and not content.warnings
