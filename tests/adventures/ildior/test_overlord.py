"""The last room: each relic at each moment, the false cures, and the endings."""

import pytest

from game.content.map_objects import Area
from game.content.text_normalisation import place_name
from tests.support.game_driver import HIGH, LOW
from tests.support.ildior import ildior, spot

RELICS = ("mute_bell", "noon_honey", "birth_shears")
WORDS = {"mute_bell": "tongueless bell", "noon_honey": "Noon Honey", "birth_shears": "shears"}
ADVANTAGES = ["honey_tongued", "night_mantled", "tithe_fed"]  # in the order of the relics and the moments
STEEL = "trust to steel"


def at_the_door(*carrying, **more):
    return ildior(spot(46, "Overlord", 0, 3), carrying=carrying, **more)


def unmasked(*carrying, **more):
    return at_the_door(*carrying, **more).step("north").choose("Tell him what he is")


def answer(table, *choices):
    for words in choices:
        table.choose(words)
    return table


def advantages(table):
    return sorted(table.conditions("night_demon"))


def win(table):
    while table.question.kind != "scene":
        table.do("decline") if table.question.kind == "luck" else table.do("attack", "night_demon")
    return table


def test_he_makes_his_offer_to_whoever_crosses_the_hall_however_close_to_the_wall():
    table = ildior(spot(46, "Overlord", -7, 3)).step("north")
    assert table.labels == ["Tell him what he is", "Kneel, and take his hand"]
    assert not table.figures("night_demon")


def test_the_three_relics_in_order_leave_the_demon_nothing():
    table = answer(unmasked(*RELICS), *WORDS.values())
    assert advantages(table) == []
    assert not table.figures("vornthrave")
    assert table.question.kind == "declare"


@pytest.mark.parametrize(("second", "sprite"), [("Noon Honey", "night_demon_burnt"), (STEEL, "night_demon")])
def test_the_demon_looks_as_it_is_described(second, sprite):
    (demon,) = answer(unmasked("noon_honey"), STEEL, second, STEEL).figures("night_demon")
    assert demon.sprite == f"monsters/{sprite}"
    assert ("blistered" in demon.description) == (second != STEEL)


@pytest.mark.parametrize("moment", range(3))
@pytest.mark.parametrize("relic", RELICS)
def test_a_relic_works_at_its_own_moment_and_no_other(relic, moment):
    table = answer(unmasked(relic), *(WORDS[relic] if now == moment else STEEL for now in range(3)))
    removed = {ADVANTAGES[moment]} if RELICS[moment] == relic else set()
    assert set(advantages(table)) == set(ADVANTAGES) - removed
    assert (relic in table.carried()) == (relic != "noon_honey")


@pytest.mark.parametrize(("relic", "advantage"), list(zip(RELICS, ADVANTAGES, strict=True)))
def test_a_relic_still_works_in_the_fight_at_the_price_of_a_round(relic, advantage):
    table = answer(unmasked(relic, party="champion"), STEEL, STEEL, STEEL)
    before = table.view.round
    table.choose(WORDS[relic])
    assert set(advantages(table)) == set(ADVANTAGES) - {advantage}
    assert table.view.round == before + 1
    assert table.stamina("night_demon") == table.figure("night_demon").stamina.initial


def test_no_relic_touches_the_demon_before_it_shows_itself():
    table = answer(at_the_door(*RELICS), "tongueless bell", "shears", "Noon Honey", "Cover it up")
    answer(table.step("north"), "Tell him", STEEL, STEEL, STEEL)
    assert advantages(table) == ADVANTAGES


def test_the_false_cures_do_nothing_and_the_name_hurts():
    table = unmasked("truth_mirror", "blessed_water", "demons_name")
    answer(table, "mirror", "blessed water", "true name")
    assert advantages(table) == ADVANTAGES
    assert table.stamina() == 18


@pytest.mark.parametrize(("choices", "dealt"), [((STEEL,) * 3, 1), (tuple(WORDS.values()), 2)])
def test_the_mantle_halves_a_wound(choices, dealt):
    table = answer(unmasked(*RELICS), *choices)
    before = table.stamina("night_demon")
    table.do("attack", "night_demon", dice=[HIGH, LOW]).do("decline")
    assert table.stamina("night_demon") == before - dealt


@pytest.mark.parametrize(
    ("verb", "more"), [("attack", {}), ("shoot", {"party": "archer fighter", "ruleset": "aff"})]
)
def test_attacking_vornthrave_first_unmasks_the_demon_once_and_skips_no_moment(verb, more):
    table = at_the_door(*RELICS, **more).do(verb, "vornthrave")
    if len(table.view.heroes) > 1:
        table.do("stand")
    answer(table, *WORDS.values())
    assert advantages(table) == []
    assert not table.figures("vornthrave")
    assert " ".join(event.text for event in table.game.events()).count("What a pity") == 1


def test_kneeling_is_an_ending():
    outcome = at_the_door().step("north").choose("Kneel").game.outcome
    assert (outcome.result, outcome.title) == ("retreat", "The Overlord's right hand")


def test_the_grade_is_for_the_goal_and_not_for_a_coin_in_the_pocket():
    knelt = at_the_door(*RELICS).step("north").choose("Kneel").game.outcome
    won = (
        win(answer(unmasked(*RELICS, party="champion"), *WORDS.values())).choose("Carry him up").game.outcome
    )
    assert (won.result, knelt.treasure.initial) == ("won", 0)
    assert won.score - knelt.score == 50


def test_what_was_missed_names_no_place_on_a_floor_that_was_never_reached():
    game = at_the_door().step("north").choose("Kneel").game
    valley, keep, crypts = (
        {place_name(each.name) for each in floor.objects if isinstance(each, Area)}
        for floor in game.content.floors
    )
    named, counted, *_ = game.outcome.missed
    assert sum(place in named for place in crypts) > 5 and not any(place in named for place in valley | keep)
    assert counted == f"Places on floors that you never reached: {len(valley | keep)}."


@pytest.mark.parametrize("last_choice", ["Carry him up", "Make sure of him"])
def test_winning_with_the_sleepers_still_tied_leaves_a_quiet_valley(last_choice):
    table = win(answer(unmasked(*RELICS, party="champion"), *WORDS.values())).choose(last_choice)
    assert (table.game.outcome.result, table.game.outcome.title) == ("won", "A quiet valley")


def test_freeing_the_sleepers_first_brings_the_morning():
    table = ildior(spot(39, "Sleepers", 3, 1), "champion", carrying=[*RELICS, "ildior_livery"])
    table.do("use", "sleepers").choose("Cut every cord")
    table.go(spot(39, "Muster door", 0, 1)).do("use", "muster door").step("north", 5).step("west", 7)
    table.do("use", "low door").step("west", 10).step("north", 5).do("use", "black door").choose("Open it")
    answer(table.step("north", 8), "Tell him", *WORDS.values())
    outcome = win(table).choose("Carry him up").game.outcome
    assert (outcome.result, outcome.title) == ("won", "Morning over Ildior")


def test_falling_to_the_demon_is_the_end():
    table = answer(unmasked(), STEEL, STEEL, STEEL)
    while table.question:
        table.do("decline") if table.question.kind == "luck" else table.do("repeat", dice=[LOW, HIGH])
    assert (table.game.outcome.result, table.game.outcome.title) == ("lost", "Your adventure ends here")


@pytest.mark.parametrize(("choice", "forgets"), [(STEEL, True), ("tongueless bell", False)])
def test_its_voice_drives_out_a_wizards_spells_unless_it_is_stilled(choice, forgets):
    points = (
        unmasked("mute_bell", party="fighter mage", ruleset="aff").choose(choice).hero("mage").magic_points
    )
    assert (points.now < points.initial) == forgets
