"""`check` reports an effect that is aimed at what it cannot touch."""

import pytest

from game.content.effects.base import Effect, Impact
from game.validation.check import check
from tests.support.packs import write_pack

LEGEND = {
    "F": {"class": "feature", "name": "Lever", "scene": "lever"},
    "i": {"class": "monster", "monster": "imp", "name": "Grub"},
    "c": {"class": "item", "item": "charm"},
    "M": {"class": "marker", "name": "spot"},
}


def problems(tmp_path, lever="close", imp="on_hit: close", charm="close", more="", **adventure):
    yaml = (
        f"scenes: {{lever: {{do: [{lever}]}}, {more}}}\n"
        f"monsters: {{imp: {{extends: goblin, {imp}}}}}\n"
        f"items: {{charm: {{name: Charm, do: [{charm}]}}}}"
    )
    found = check(write_pack(tmp_path, "#@FicM>#", LEGEND, yaml, adventure=adventure))
    assert found.content
    return [f"{each.severity}: {each.message}" for each in found.problems if each.line]


@pytest.mark.parametrize(
    ("scripts", "words"),
    [
        (
            {"lever": "{stance: peaceful}"},
            "warning: lever: 'stance' works only on a monster, but here 'actor' is a hero",
        ),
        ({"lever": "{damage: 1, who: self}"}, "'self' is a feature. Try 'who: actor'"),
        ({"lever": "{damage: 1, who: spot}"}, "'spot' stands for no creature or object"),
        ({"lever": "{damage: 1, who: friend}"}, "'friend' stands for no creature or object"),
        ({"lever": "{become: sword}"}, "'become' works only on an item, but here 'self' is a feature"),
        ({"lever": "{remove: party}"}, "'party' is a hero"),
        ({"lever": "{who: party, then: [{stance: fleeing}]}"}, "'actor' is a hero"),
        ({"lever": "{uncurse: true, who: charm}"}, "error: lever: 'uncurse'"),
        ({"lever": "{befriend: self}"}, "error: lever: 'befriend' works only on a monster"),
        ({"charm": "unlock"}, "'self' is an item"),
        (
            {"charm": "{scene: next}", "more": "next: {do: {restore: {luck: 1}, who: self}}"},
            "next: 'restore'",
        ),
        ({"imp": "on_death: {restore: {stamina: 3}, who: self}"}, "'self' is a corpse"),
        ({"on_start": {"tell": "Hello", "who": "self"}}, "'self' stands for no creature or object"),
    ],
)
def test_a_misaimed_effect_is_reported(tmp_path, scripts, words):
    (problem,) = problems(tmp_path, **scripts)
    assert words in problem


@pytest.mark.parametrize(
    "scripts",
    [
        {"lever": "{stance: peaceful, who: Grub}"},
        {"lever": "{stance: peaceful, who: foes within 3}"},
        {"lever": "{who: room, then: [{stance: fleeing}]}"},
        {"charm": "{become: sword}, {damage: 1, who: bearer}"},
        {
            "lever": "{scene: shared}",
            "imp": "on_hurt: {scene: shared}",
            "more": "shared: {do: {stance: fleeing, who: self}}",
        },
    ],
)
def test_an_effect_that_works_somewhere_is_not(tmp_path, scripts):
    assert problems(tmp_path, **scripts) == []


def test_the_proof_counts_a_weapons_trigger_only_where_there_is_a_fight(tmp_path):
    yaml = "weapons: {blade: {extends: sword, on_kill: {set: blooded}}}"
    legend = {"b": {"class": "item", "item": "blade"}, "g": {"class": "monster", "monster": "goblin"}}
    goal = {"goal": {"blooded": "Draw blood"}}
    assert check(write_pack(tmp_path / "empty", "#@b>#", legend, yaml, adventure=goal)).errors
    assert not check(write_pack(tmp_path / "full", "#@bg>#", legend, yaml, adventure=goal)).errors


def test_an_effect_must_declare_what_it_touches():
    with pytest.raises(TypeError, match="Vague must declare what it touches"):

        class Vague(Effect):
            vague: str
            impact = Impact("neutral")
