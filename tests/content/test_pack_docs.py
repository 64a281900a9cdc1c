"""The pack format's pages give every field of every model a true row of its own, and their examples load."""

import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

import pytest

from game.content import definitions, effects
from game.content.checks import ROLES, Check
from game.content.definitions.abilities import AbilityCost, WeaponAttack
from game.content.definitions.adventures import Ending, FloorDef, RoomDef, Timer, Wanderers
from game.content.definitions.base import Definition, Pack, PicturedDef
from game.content.definitions.campaigns import EndingPassage, TownScenery
from game.content.definitions.challenges import Tallies
from game.content.definitions.combat_triggers import BorneDef
from game.content.definitions.conditions import Wish
from game.content.definitions.creatures import Appearance, CreatureDef, Remark
from game.content.definitions.defences import Defence, DefendedDef
from game.content.definitions.gear import GearDef
from game.content.definitions.loot import Loot
from game.content.definitions.recipes import ByDepth, FloorRecipe, MonsterGroup, Obstacle, Place
from game.content.definitions.scenes import Choice
from game.content.definitions.shops import Stock, Ware
from game.content.definitions.tables import Drop, TableRow
from game.content.definitions.tactics import Morale, Phase, Tactics
from game.content.drawn_rooms import RoomProperties
from game.content.effects.base import VERBS, CellEffect, Effect
from game.content.effects.monsters import LooksChange
from game.content.effects.scores import ScoreAmounts
from game.content.field_types import Intent, Model
from game.content.loading import load
from game.content.map_objects import CLASSES, MapObject, OperableObject, Prop
from game.content.packs.field_specs import fields_of
from game.content.packs.folders import SECTIONS
from game.content.packs.sounds import built_in_names
from game.content.tiled.object_builder import OWN_FIELDS
from tests.support.packs import write_map, write_mod

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "\n".join(path.read_text("utf-8") for path in (DOCS / "packs.md", *sorted(DOCS.glob("packs/*.md"))))
CHAPTERS = defaultdict(str)
for heading, text in re.findall(r"(?ms)^#{1,3} (.+?)\n(.*?)(?=^#|\Z)", PAGE):
    CHAPTERS[heading] += text

# The heading of each model's table. Effects and map objects share tables, and are named in the first column.
PLACES = {
    **{model: name.replace("_", " ").capitalize() for name, model in SECTIONS.items()},
    **{model: f"Effect `{verb}`" for verb, model in VERBS.items()},
    **{model: f"Class `{name}`" for name, model in CLASSES.items()},
    Pack: "Pack",
    PicturedDef: "Names and pictures",
    CreatureDef: "Creatures",
    Appearance: "Likenesses",
    Ware: "Wares",
    AbilityCost: "Costs",
    WeaponAttack: "Attacks",
    Stock: "Stock",
    Remark: "Remarks",
    Tactics: "Tactics",
    Morale: "Morale",
    Phase: "Phases",
    Choice: "Choices",
    RoomDef: "Rooms",
    GearDef: "Gear",
    BorneDef: "Triggers on gear and conditions",
    Timer: "Timers",
    ByDepth: "Depth",
    RoomProperties: "A room's map properties",
    FloorRecipe: "Floor recipes",
    Place: "Places",
    MonsterGroup: "Groups",
    Obstacle: "Obstacles",
    Wanderers: "Wanderers",
    Wish: "Wishes",
    Tallies: "Tallies",
    EndingPassage: "Passages",
    TownScenery: "Scenery",
    DefendedDef: "Defences",
    Defence: "Fields of a defence",
    FloorDef: "Storeys",
    Ending: "Endings",
    Loot: "Loot",
    Drop: "Drops",
    TableRow: "Rows",
    Effect: "Every effect",
    CellEffect: "Effects on cells",
    ScoreAmounts: "Score amounts",
    LooksChange: "Looks",
    Check: "Fields of a check",
    MapObject: "Every object",
    Prop: "Visible objects",
    OperableObject: "Usable features",
}


def field_rows():
    """Returns the field, type, default and meaning of each row, by its place."""
    rows = defaultdict(list)
    for heading, text in CHAPTERS.items():
        for column, table in re.findall(r"(?m)^(?:\| (\w+) )?\| Field \|.*\n.*\n((?:\|.*\n)+)", text):
            place = heading
            for line in table.splitlines():
                cells = [cell.strip() for cell in line.split("|")[1:-1]]
                if column and (owner := cells.pop(0)):
                    place = f"{column} {owner}"
                rows[place].append(cells)
    return rows


ROWS = field_rows()


def quoted(text):
    return set(re.findall("`(.+?)`", text))


def default_of(model, field):
    """Returns the default as the page must give it, or None if it is empty and may be put in any words."""
    name, info = next(each for each in model.model_fields.items() if (each[1].alias or each[0]) == field)
    if info.is_required():
        return "required"
    if info.get_default(call_default_factory=True) in (None, "", (), {}, AbilityCost(), Tactics(), Tallies()):
        return None
    value = model.model_construct().model_dump(mode="json", include={name})[name]
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"


@pytest.mark.parametrize("model", PLACES, ids=lambda model: model.__name__)
def test_every_field_has_one_row_with_its_default_and_every_word_that_it_may_hold(model):
    specs = fields_of(model)
    own = specs.keys() - fields_of(model.__base__).keys() - set(OWN_FIELDS if model is MapObject else ())
    rows = ROWS.get(PLACES[model], [])
    assert sorted(row[0] for row in rows) == sorted(f"`{field}`" for field in own)
    for field, kind, default, meaning in rows:
        spec, wanted = specs[field.strip("`")], default_of(model, field.strip("`"))
        assert meaning.endswith(".")
        assert (kind == "boolean") == (spec.kind == "truth")
        assert default == wanted if wanted else default != "required" and not default.startswith("`")
        words = {word for word in (spec.inner or spec).choices if isinstance(word, str)}
        assert words <= quoted(CHAPTERS["Intents"] if words == set(get_args(Intent)) else kind + meaning)


def test_no_model_is_left_out_and_no_table_is_left_over():
    def descendants(model):
        return {model}.union(*map(descendants, model.__subclasses__()))

    modules = (
        definitions.__name__,
        effects.__name__,
        Check.__module__,
        MapObject.__module__,
        RoomProperties.__module__,
    )
    models = {each for each in descendants(Model) if each.__module__.startswith(modules)}
    assert models == {*PLACES, Definition}
    assert ROWS.keys() <= set(PLACES.values())


@pytest.mark.parametrize(("chapter", "names"), [("Maps", CLASSES), ("Subjects", ROLES)])
def test_the_classes_and_the_roles(chapter, names):
    assert re.findall(r"(?m)^\| `(\w+)` \|", CHAPTERS[chapter]) == list(names)


@pytest.mark.parametrize("kind", ["ambience", "music"])
def test_the_built_in_sounds(kind):
    (row,) = re.findall(rf"(?m)^\| {kind.capitalize()} \|.*", CHAPTERS["Pictures and sounds"])
    assert quoted(row) == built_in_names(kind)


def test_the_examples_load(tmp_path):
    header, *examples = re.findall(r"(?s)```yaml\n(.*?)```", PAGE)
    write_mod(tmp_path, "---\n".join(examples))
    (tmp_path / "pack.yaml").write_text(header, "utf-8")
    for stem in ("crypt", "ground", "attic"):
        write_map(tmp_path / f"{stem}.tmx", "#@>#")
    content = load(tmp_path)
    assert (content.adventure.name, content.monsters["sentry"].scene) == ("The Crypt", "gossip")
