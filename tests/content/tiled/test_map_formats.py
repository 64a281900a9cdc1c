"""Every way that Tiled saves a plan gives that plan."""

import json

import pytest

from game.content.floors import Ground
from game.content.loading import load
from game.content.map_objects import Area
from game.validation.floor_plan import plan_of
from tests.support.pack_editing import copy_of, edit, only_error
from tests.support.packs import CASES, write_pack

TILED = CASES / "tiled"
PLAN = (TILED / "plan.txt").read_text().rstrip().split("\n")
GOBLIN = '<properties><property name="monster" value="goblin"/></properties>'
PLACED = f'<object id="3" type="monster" x="152" y="40">{GOBLIN}<point/></object>'
WALLS = '<layer width="13" height="1"><data encoding="csv">2,2,2,2,2,2,2,2,2,2,2,2,2</data></layer>'


@pytest.fixture
def tiled(tmp_path):
    return copy_of("tiled", tmp_path)


@pytest.mark.parametrize(
    "name", ["rooms.world", *(p.name for p in sorted(TILED.glob("*.tmx")) if "rooms" not in p.name)]
)
def test_each_saved_form(name):
    content = load(TILED / name)
    assert (plan_of(content.floors[0]), content.warnings) == (PLAN, ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2,2,2,", f"{2 + 2**28},2,2,"),
        ('"stone.tsx"', '"..\\tiled\\stone.tsx"'),
        ('name="Ground"', 'name="Tile Layer 2" offsetx="2.5" tintcolor="#808080"'),
        ("</map>", f'<group visible="0" offsety="16"><group>{WALLS}</group></group></map>'),
        ("</map>", '<imagelayer name="Unchosen"/><layer width="13" height="8"><data/></layer></map>'),
        ("</map>", '<imagelayer offsety="90"><image source="stone32.png"/></imagelayer></map>'),
        (
            "</objectgroup>",
            '<object id="9" x="9" y="9" width="9" height="9"><text>Note</text></object></objectgroup>',
        ),
        ("</objectgroup>", '<object id="9" gid="2" x="16" y="32"/></objectgroup>'),
        (GOBLIN, GOBLIN.replace("</p", '<property name="x"/><property name="closed" type="list"/></p')),
        (GOBLIN, '<properties><property name="Monster" type="string">Goblin\n</property></properties>'),
        (PLACED, f'<object id="3" type="Monster" gid="3" x="144" y="48">{GOBLIN}</object>'),
        (PLACED, f'<object id="3" type="monster" gid="3" x="144" y="32" rotation="90">{GOBLIN}</object>'),
        (PLACED, f'<object id="3" type="monster" x="145" y="33" width="3" height="3">{GOBLIN}</object>'),
        (
            PLACED,
            f'</objectgroup><group offsetx="144"><objectgroup offsety="32"><object type="monster">{GOBLIN}'
            "</object></objectgroup></group><objectgroup>",
        ),
    ],
)
def test_forms_that_pytmx_alone_misreads_or_refuses(tiled, old, new):
    edit(tiled / "csv.tmx", old, new)
    assert plan_of(load(tiled / "csv.tmx").floors[0]) == PLAN


@pytest.mark.parametrize(
    ("alignment", "x", "y"), [("topleft", 144, 32), ("center", 146, 34), ("bottomright", 160, 48)]
)
def test_a_tile_object_takes_its_tiles_class_properties_and_alignment(tiled, alignment, x, y):
    collider = '<objectgroup><object type="exit" x="0" y="0" width="8" height="8"/></objectgroup>'
    edit(
        tiled / "stone.tsx", "</tileset>", f'<tile id="2" class="monster">{GOBLIN}{collider}</tile></tileset>'
    )
    edit(tiled / "stone.tsx", "columns=", f'objectalignment="{alignment}" columns=')
    edit(tiled / "csv.tmx", PLACED, f'<object id="3" gid="3" x="{x}" y="{y}" width="16" height="16"/>')
    assert plan_of(load(tiled / "csv.tmx").floors[0]) == PLAN


def test_a_template_with_a_tileset_of_its_own_and_an_overridden_property(tiled):
    (tiled / "kit").mkdir()
    (tiled / "kit" / "foe.tx").write_text(
        '<template><tileset firstgid="7" source="../stone-32.tsx"/>'
        f'<object name="Foe" type="monster" gid="9" width="16" height="16">{GOBLIN}</object></template>'
    )
    zombie = GOBLIN.replace("goblin", "zombie")
    edit(tiled / "csv.tmx", PLACED, f'<object id="3" template="kit/foe.tx" x="144" y="48">{zombie}</object>')
    foe = load(tiled / "csv.tmx").floors[0].objects[2]
    assert (foe.name, foe.monster, foe.pos) == ("Foe", "zombie", (0, 9, 2))


def test_a_json_tileset_and_template(tiled):
    wall = {"id": 1, "properties": [{"name": "wall", "type": "bool", "value": True}]}
    foe = {"type": "monster", "point": True, "properties": [{"name": "monster", "value": "goblin"}]}
    tileset = {"image": "stone16.png", "tilewidth": 16, "tileheight": 16, "tiles": [wall]}
    (tiled / "stone.tsj").write_text(json.dumps(tileset))
    (tiled / "monster.tj").write_text(json.dumps({"type": "template", "object": foe}))
    edit(tiled / "template.tmx", "stone.tsx", "stone.tsj")
    edit(tiled / "template.tmx", "monster.tx", "monster.tj")
    assert plan_of(load(tiled / "template.tmx").floors[0]) == PLAN


@pytest.mark.parametrize("size", ["", ' width="16" height="16"'])
def test_a_tilesets_image_is_measured_not_believed(tiled, size):
    edit(tiled / "stone.tsx", ' width="64" height="16"', size)
    edit(tiled / "stone.tsx", "<properties>", '<properties><property name="source" value="x"/>')
    assert plan_of(load(tiled / "csv.tmx").floors[0]) == PLAN


def test_an_infinite_map_far_from_its_origin(tiled):
    for _ in "ab":
        edit(tiled / "infinite.tmx", '<chunk x="0" y="0"', '<chunk x="-4096" y="2048"')
    edit(tiled / "infinite.tmx", 'name="Objects"', f'offsetx="{-4096 * 16}" offsety="{2048 * 16}"')
    assert plan_of(load(tiled / "infinite.tmx").floors[0]) == PLAN


def test_a_world_laid_out_by_pattern(tiled):
    (tiled / "rooms-west.tmx").rename(tiled / "part_0_0.tmx")
    (tiled / "rooms-east.tmx").rename(tiled / "part_1_0.tmx")
    pattern = {"regexp": r"part_(\d+)_(\d+)\.tmx", "multiplierX": 64, "multiplierY": 128, "offsetX": -320}
    (tiled / "rooms.world").write_text(json.dumps({"patterns": [pattern]}))
    assert plan_of(load(tiled / "rooms.world").floors[0]) == PLAN


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"x": 64', '"x": 70', 11, "off the grid"),
        ("rooms-east.tmx", "tiles-32.tmx", 11, "one size"),
        ("rooms-east.tmx", "rooms-eats.tmx", 11, "Did you mean 'rooms-east.tmx'?"),
        ('"x": 64,', '"x": 64', 13, "not JSON"),
    ],
)
def test_a_faulty_world(tiled, old, new, line, words):
    edit(tiled / "rooms.world", old, new)
    error = only_error(tiled / "rooms.world")
    assert (error.file, error.line) == (str(tiled / "rooms.world"), line)
    assert words in error.message


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        ('x="24" y="24" width="32" height="16">', "11 21"),
        ('x="32" y="16" width="32" height="16" rotation="90">', "11 12"),
        ('x="16" y="16" width="64" height="64"><ellipse/>', "21 31 12 22 32 42 13 23 33 43 24 34"),
        ('x="16" y="16" width="48" height="16"><capsule/>', "11 21 31"),
        ('x="48" y="16"><polygon points="0,0 0,33 -33,33"/>', "21 12 22"),
        ('x="24" y="24"><polyline points="0,0 32,0 32,16"/>', "11 21 31 32"),
        ('x="-999" y="-999" width="1031" height="1015">', "00 10"),
    ],
)
def test_a_shape_covers_the_cells_whose_centres_it_holds(tiled, shape, cells):
    edit(tiled / "csv.tmx", "</objectgroup>", f'<object type="area" {shape}</object></objectgroup>')
    area = load(tiled / "csv.tmx").floors[0].objects[-1]
    assert isinstance(area, Area)
    assert " ".join(f"{x}{y}" for _, x, y in area.cells) == cells


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('type="monster"', 'type="monster" visible="0"', "hidden in Tiled"),
        ('type="monster"', 'type="camera"', "unknown class 'camera'"),
        ('type="monster"', "", "no class. Should it be 'monster'?"),
        (
            'y="72">',
            'y="72"><properties><property name="secert" value="true"/></properties>',
            "mean 'secret'?",
        ),
        ('name="Ground"', 'parallaxx="0.5"', "parallax"),
    ],
)
def test_what_is_passed_over_gets_a_warning(tiled, old, new, words):
    line = edit(tiled / "csv.tmx", old, new)
    (warning,) = load(tiled / "csv.tmx").warnings
    assert (warning.severity, warning.line) == ("warning", line)
    assert words in warning.message


def test_stairs_may_point_at_an_object(tiled):
    link = '<object id="{}" name="{}" type="stairs" x="24" y="24"><properties>{}</properties></object>'
    to = '<property name="to" type="object" value="{}"/>'
    both = link.format(8, "up", to.format(9)) + link.format(9, "down", to.format(8))
    edit(tiled / "csv.tmx", "</objectgroup>", f"{both}</objectgroup>")
    assert [each.to for each in load(tiled / "csv.tmx").floors[0].objects[-2:]] == ["down", "up"]


def test_every_kind_of_ground_on_several_floors(tmp_path):
    upper, lower = load(write_pack(tmp_path, ["#@~_% #", "#.>#"])).floors
    kinds = [Ground(cell).name for cell in upper.ground[0]]
    assert kinds == ["WALL", "FLOOR", "WATER", "PIT", "OBSTACLE", "NOTHING", "WALL"]
    assert lower.objects[0].pos == (1, 2, 0)
