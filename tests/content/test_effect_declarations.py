"""Each effect declares what it can do, and everything that reads effects goes by that."""

import runpy
from typing import get_args

import pytest

from game.content.effect_resources import Resource, ResourceKind
from game.content.effects.base import VERBS, Effect, Impact, walk
from game.content.effects.monsters import Noise
from game.content.effects.story import Tell
from game.content.loading import load
from game.content.packs.field_specs import FieldSpec, fields_of
from game.engine.effects.registry import HANDLERS
from game.engine.systems import effect_runner
from game.validation.check import check
from tests.support.packs import write_pack

HALL = "#@>#"
WRAPPERS = [
    "{{power: {}}}",
    "{{then: {}}}",
    "{{if: {{alone: true}}, then: close, else: {}}}",
    "{{test: luck, fail: {}}}",
    "{{roll: {{1-5: close, 6: {}}}}}",
]


def holds_effects(spec: FieldSpec | None) -> bool:
    return spec is not None and (spec.kind == "effect" or holds_effects(spec.inner))


def test_an_effect_that_declares_nothing_cannot_be_defined():
    with pytest.raises(TypeError, match="Silent must declare its impact"):

        class Silent(Effect):
            silent: str


def test_the_engine_does_not_start_with_an_effect_that_has_no_handler(monkeypatch):
    monkeypatch.delitem(HANDLERS, Noise)
    with pytest.raises(TypeError, match="Noise"):
        runpy.run_path(effect_runner.__file__)


@pytest.mark.parametrize("verb", [v for v in VERBS if any(map(holds_effects, fields_of(VERBS[v]).values()))])
def test_every_field_that_holds_effects_is_declared_as_a_branch(verb):
    kind = VERBS[verb]
    specs = {name: spec for name, spec in fields_of(kind).items() if holds_effects(spec)}
    children = {name: (Tell(tell=name),) for name in specs}
    fields = {
        name: {"1": child} if specs[name].kind == "table" else child for name, child in children.items()
    }
    found = list(walk([kind.model_construct(**{verb: "any"} | fields)]))[1:]
    assert sorted(child.tell for child in found) == sorted(children)


@pytest.mark.parametrize("kind", get_args(ResourceKind))
def test_the_proof_knows_every_kind_of_resource(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(Noise, "impact", Impact("neutral", [Resource(kind, "any")]))
    assert not check(write_pack(tmp_path, HALL, yaml="scenes: {din: {do: {noise: 1}}}")).errors


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize(
    ("effect", "local"),
    [
        ("{set: rung}", True),
        ("{vanish: true, keys_to: shore}", True),
        ("{spawn: goblin, at: shore}", True),
        ("{spawn: goblin, at: afar}", False),
        ("{remove: self}", False),
        ("vanish", False),
    ],
)
def test_an_item_belongs_to_its_dungeon_if_any_branch_acts_on_it(tmp_path, wrapper, effect, local):
    yaml = f"items: {{bell: {{name: Bell, on_drop: {wrapper.format(effect)}}}}}"
    assert load(write_pack(tmp_path, HALL, yaml=yaml)).items["bell"].is_local == local
