"""What shops, typed answers and heroes who join leave in saves, stories and the roster."""

import pytest

from game import Action, load
from game.cli import main
from game.storage.heroes import ROSTER, roster
from game.storage.saves.reader import read_save
from tests.support.heroes import begun, made, settle_game, start_game
from tests.support.packs import write_pack
from tests.support.people import LEGEND, PLAN, YAML


@pytest.fixture
def content(tmp_path):
    return load(write_pack(tmp_path / "pack", PLAN.replace("K.C", "KC."), LEGEND, YAML))


def take(game, *labels):
    for label in labels:
        game.apply(next(option for option in game.question.options if label in option.label))


def walk_out(game):
    exit = next(thing for thing in game.view().chart.things.values() if thing.kind == "exit")
    while not any(option.action.target == exit.id for option in game.question.options):
        game.apply(Action("travel", to=exit.pos, target=exit.id))
    game.apply(Action("use", target=exit.id))
    game.apply(game.question.options[0])


def test_a_freed_captive_joins_the_roster(content):
    game = start_game(content, made(content))
    take(game, "Examine the cage")
    walk_out(game)
    settle_game(game)
    assert sorted(member.name for member in roster()[0]) == ["Brenna", "Mira"]


@pytest.mark.parametrize("spending", [(), ("Buy meal",)])
def test_gear_that_is_no_longer_owned_cannot_be_sold_for_a_profit(content, spending):
    member = made(content, silver=0)
    game = start_game(content, member)
    ROSTER.put(at_home := member.but(gear=tuple(thing for thing in member.gear if thing.id != "sword")))
    take(game, "Talk to the pedlar", "Sell the sword", *spending, "Leave")
    walk_out(game)
    settle_game(game)
    after = ROSTER.get(member.id)
    assert (after.silver, set(after.gear)) == (0, set(at_home.gear))


def test_a_save_holds_them_all_and_its_story_keeps_typed_words_as_text(content, tmp_path):
    keeper = begun(content, "mercenary")
    game = keeper.game
    steps = (
        "Examine the sphinx",
        "Answer",
        "Leave",
        "Talk to the hound",
        "Whistle",
        "Give the sword to the hound",
    )
    for label in (*steps, "Examine the cage", "Talk to the pedlar", "Buy iron key", "Sell the meal"):
        option = next(option for option in game.question.options if label in option.label)
        game.apply(option.saying("<script>{who}") if option.takes else option)
        keeper.note()
    assert not keeper.flush()
    resumed = read_save(keeper.path).resume()
    assert (resumed.digest(), resumed.question) == (game.digest(), game.question)
    assert main(["replay", str(keeper.path), "--html", str(tmp_path / "story.html")]) == 0
    page = (tmp_path / "story.html").read_text("utf-8")
    assert "&lt;script&gt;{who}" in page
    assert "<script>" not in page
