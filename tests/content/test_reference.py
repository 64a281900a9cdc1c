"""docs/packs.md has every field of every model, in that model's own row."""

import re
from pathlib import Path

import pytest

from game.content import definitions, effects
from game.content.field_types import Model
from game.content.map_objects import CLASSES, MapObject, Prop
from game.content.packs.field_specs import build_effects, fields_of
from game.content.packs.folders import SECTIONS
from game.content.packs.sounds import built_in_names
from game.content.tiled.object_placement import OWN_FIELDS

PAGE = (Path(__file__).parents[2] / "docs" / "packs.md").read_text("utf-8")
CHAPTERS = dict(re.findall(r"(?ms)^## (.+?)\n(.*?)(?=^## |\Z)", PAGE))

# Each model's chapter, and words in the first column of its rows. With none, it is in the chapter's prose.
PLACES = {
    **{model: ("Sections", f"`{name}`") for name, model in SECTIONS.items()},
    **{model: ("Effects", f"`{verb}`") for verb, model in effects.VERBS.items()},
    **{model: ("Maps", f"`{name}`") for name, model in CLASSES.items()},
    definitions.Pack: ("Sections", None),
    definitions.PicturedDef: ("Sections", None),
    definitions.CreatureDef: ("Sections", "`monsters` and `heroes`"),
    definitions.Appearance: ("Sections", "a likeness"),
    definitions.Ware: ("Sections", "`outfitters`"),
    definitions.Choice: ("Sections", "a choice"),
    definitions.Room: ("Sections", "a room"),
    definitions.GearDef: ("Sections", "`weapons`, `armour` and `items`"),
    definitions.FloorDef: ("Sections", "a storey"),
    definitions.Ending: ("Sections", "an ending"),
    definitions.Loot: ("Values", "Loot"),
    effects.Effect: ("Effects", None),
    effects.ScoreAmounts: ("Effects", "`restore`"),
    effects.LooksChange: ("Effects", "`change`"),
    effects.Check: ("Checks", ""),
    MapObject: ("Maps", None),
    Prop: ("Maps", None),
}


def words_for(chapter, row):
    lines = CHAPTERS[chapter].splitlines()
    prose = [line for line in lines if not line.startswith("|")]
    rows = [line for line in lines if line.startswith("|") and (row or "") in line.split("|")[1]]
    return set(re.findall(r"\w+", " ".join(re.findall("`(.+?)`", " ".join(prose if row is None else rows)))))


@pytest.mark.parametrize("model", PLACES, ids=lambda model: model.__name__)
def test_every_field_and_every_word_that_it_may_hold(model):
    build_effects()
    wanted = set()
    for name, form in fields_of(model).items():
        if name not in fields_of(model.__base__) and not (model is MapObject and name in OWN_FIELDS):
            wanted |= {name, *(word for word in (form.inner or form).choices if isinstance(word, str))}
    told_elsewhere = words_for("Sections", None) | words_for("Sections", "`monsters`")
    known = words_for(*PLACES[model])
    assert known
    assert wanted - known - (told_elsewhere - fields_of(model).keys()) == set()


def test_no_model_is_left_out():
    def descendants(model):
        return {model}.union(*map(descendants, model.__subclasses__()))

    modules = {definitions.__name__, effects.__name__, MapObject.__module__}
    assert {each for each in descendants(Model) if each.__module__ in modules} == {
        *PLACES,
        definitions.Definition,
    }


@pytest.mark.parametrize("kind", ["ambience", "music"])
def test_the_built_in_sounds(kind):
    assert words_for("Pictures and sounds", kind.capitalize()) == built_in_names(kind)
