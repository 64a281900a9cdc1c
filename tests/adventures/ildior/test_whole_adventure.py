"""What Fortress Ildior holds, taken all together, and a slice of the true way."""

from collections import Counter

import pytest
from pydantic import BaseModel

from game.content import map_objects
from game.content.effects.story import Inscription, MagicPower
from game.validation.check import check
from tests.adventures.ildior.scripted_player import fortress
from tests.adventures.ildior.true_way import RunResult, main, misses, play

TRIGGERS = ("on_round", "on_hit", "on_wound", "on_hurt", "on_death")


def placed(kind):
    return [each for floor in fortress().floors for each in floor.objects if isinstance(each, kind)]


def monsters():
    return [
        fortress().monsters[id]
        for id in sorted({place.monster for place in placed(map_objects.MonsterObject)})
    ]


def foes():
    """All but those who are there to be talked to."""
    return [monster for monster in monsters() if monster.behaviour != "peaceful" or not monster.scene]


def ours(entries):
    return [entry for entry in entries.values() if "assets/ildior" in entry.source.file.replace("\\", "/")]


def within(value, kind):
    """However deeply nested."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, BaseModel):
        value = vars(value)
    for part in (
        value.values() if isinstance(value, dict) else value if isinstance(value, tuple | list) else ()
    ):
        yield from within(part, kind)


def test_check_finds_nothing():
    assert not check("ildior").problems


def test_there_are_forty_areas_on_three_floors():
    areas = {area.name: area.pos.floor for area in placed(map_objects.Area) if area.text}
    assert len(areas) >= 40
    assert sorted(Counter(areas.values())) == [0, 1, 2]


def test_a_dozen_foes_have_their_own_sprites_and_half_change_how_one_fights():
    own = [monster for monster in foes() if monster.sprite == f"monsters/{monster.id}"]
    tricky = [m for m in own if m.conditions or any(getattr(m, trigger) for trigger in TRIGGERS)]
    assert len({fortress().pictures[monster.sprite].read_bytes() for monster in own}) >= 12
    assert 2 * len(tricky) >= len(own)


def test_foes_come_one_at_a_time_all_at_once_and_with_an_escape():
    sizes = Counter((place.source.file, place.monster) for place in placed(map_objects.MonsterObject))
    groups = [foe for foe in foes() if any(id == foe.id and size > 1 for (_, id), size in sizes.items())]
    assert {foe.one_at_a_time for foe in groups} == {True, False}
    assert {foe.escape for foe in groups} == {True, False}


def test_every_monster_has_lore_and_the_uncanny_ones_are_feared():
    assert [monster.id for monster in monsters() if not monster.lore] == []
    uncanny = [monster for monster in foes() if {"mindless", "dark_seeing"} & set(monster.traits)]
    assert uncanny
    assert [monster.id for monster in uncanny if not monster.fear] == []


def test_the_house_rules_have_runes_deeds_and_exotic_things_to_act_on():
    content, scenes = fortress(), ours(fortress().scenes)
    deeds = Counter(choice.deed for scene in scenes for choice in scene.choices)
    origins = {each.origin for each in ours({**content.items, **content.weapons})}
    assert len(list(within(scenes, Inscription))) >= 3
    assert min(deeds["noble"], deeds["base"]) >= 5
    assert origins >= {"accursed", "dwarven", "elven", "magic", "artifact"}


def test_there_is_a_magical_trap():
    scenes = [fortress().scenes[trap.scene] for trap in placed(map_objects.TrapObject) if trap.aura]
    assert list(within(scenes, MagicPower))


def test_the_shears_go_back_to_the_midwife_and_are_not_sold():
    shears = fortress().items["birth_shears"]
    assert shears.stays and not shears.value


def test_the_true_way_brings_the_morning():
    tales = [play(seed, relics=True) for seed in (1, 2)]
    assert [tale.ending for tale in tales] == ["Morning over Ildior"] * 2


def test_the_command_reports_and_fails_on_too_few_games(capsys):
    assert main(["--runs", "1"]) == 1
    told = capsys.readouterr().out
    assert "With none of the three items: 1 of 1 reached the Overlord\n  All         0.0% of 1 won" in told
    assert "should win 55% to 80%" in told


def games(skill, won, lost, met_him=True):
    return [RunResult(skill, met_him, "", result) for result in [True] * won + [False] * lost]


@pytest.mark.parametrize(
    ("true_way", "empty_handed", "missed"),
    [
        (games(7, 1, 3) + games(12, 6, 0), games(12, 1, 10), []),
        (games(7, 9, 1), games(12, 0, 1), ["80%"]),
        (games(7, 1, 4) + games(12, 6, 0), games(12, 0, 1), ["SKILL 7"]),
        (games(7, 7, 3), games(12, 1, 9) + games(7, 0, 20, met_him=False), ["under 10%"]),
    ],
)
def test_each_aim_is_judged(true_way, empty_handed, missed):
    found = misses(true_way, empty_handed)
    assert len(found) == len(missed)
    assert all(words in aim for words, aim in zip(missed, found, strict=True))
