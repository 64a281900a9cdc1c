"""Basins: whose wishes they are, what they cost, and what lasts."""

from dataclasses import replace

import pytest

from game import Action, Game
from game.app.autosave import Autosaver
from game.app.descriptions.heroes import statuses
from game.bots import BOTS
from game.engine.setup import Player, Setup, Table
from game.errors import Refused
from game.storage.heroes import ROSTER, roster
from game.storage.saves.reader import read_save
from tests.support.abilities import hall
from tests.support.basins import small_delve, visit
from tests.support.game_driver import GameDriver, dungeon
from tests.support.heroes import made, owned, settle_game, start_game


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))


def driving(game):
    driver = GameDriver.__new__(GameDriver)
    driver.game, driver.events = game, game.events()
    return driver


def wishing(party="mercenary", seed=1, content=None):
    return visit(GameDriver(content or small_delve(), party, seed=seed), "basin").choose("wish")


def shown(game):
    return [offer.wish for offer in game.question.wishes]


def test_a_wish_is_free_on_the_first_floor_is_on_the_sheet_and_is_granted_once():
    game = wishing()
    first = game.question.wishes[0]
    assert (len(shown(game)), first.cost.silver) == (3, 0)
    hero = game.apply(first).hero()
    assert ([mark.id for mark in hero.marks], hero.conditions) == ([first.wish], ())
    assert game.game.content.conditions[first.wish].wish.catch in statuses(hero)[0]
    assert "nothing more to be wished" in game.choose("wish").text


def test_the_seed_decides_the_offer_and_declining_does_not_change_it():
    game = wishing()
    offer = shown(game)
    assert offer == shown(wishing()) != shown(wishing(seed=2))
    assert not game.do("leave").hero().marks
    assert shown(game.choose("wish")) == offer


def test_below_the_first_floor_a_wish_must_be_paid_for():
    game = visit(GameDriver(small_delve(), "mercenary"), "stair 1")
    visit(game, "basin").choose("wish")
    assert game.labels == ["Wish for nothing"]
    with pytest.raises(Refused, match="It costs 15 gp, and you have 5 gp"):
        game.apply(game.question.wishes[0])
    for name in ("stair 2", "coffer", "stair 1", "basin"):
        while game.question.kind == "scene":
            game.do("leave")
        visit(game, name)
    assert game.apply(game.choose("wish").question.wishes[0]).hero().silver == 100


@pytest.mark.parametrize("seed", range(3))
def test_no_wish_is_shown_twice_to_a_party_of_three_in_a_whole_delve(seed):
    game, seen = GameDriver(small_delve(), "dwarf wizard ranger", seed=seed), []
    for stair in ("stair 1", "stair 3", "prize"):
        visit(game, "basin").choose("wish")
        while game.question.wishes:
            seen += shown(game)
            game.do("leave")
        visit(game.do("leave"), stair)
    assert len(set(seen)) == len(seen) == 27


@pytest.mark.parametrize(
    ("party", "offered"),
    [
        ("mercenary", {"encore", "elbow_room"}),
        ("priest", {"elbow_room"}),
        ("sorcerer", {"encore", "elbow_room", "echo"}),
        ("wizard dwarf", {"encore", "elbow_room", "echo", "red_ink", "charity"}),
        ("ranger", {"encore", "two_birds"}),
    ],
)
def test_a_hero_is_offered_only_what_they_could_use(party, offered):
    content, found = small_delve(), set()
    for id in ("encore", "elbow_room", "echo", "red_ink", "charity", "two_birds"):
        kept = {key: each for key, each in content.conditions.items() if not each.wish or key == f"wish_{id}"}
        game = wishing(party, content=replace(content, conditions=kept))
        found |= {id} if game.question.wishes and game.question.hero == game.hero().id else set()
    assert found == offered


def test_each_heros_own_player_chooses():
    table = Table((Player("Ana"), Player("Bo")))
    game = driving(Game.begin(small_delve(), Setup(("dwarf", "elf"), 1, table=table)))
    visit(game, "basin").choose("wish")
    assert game.question.seat == 0
    game.apply(game.question.wishes[0])
    assert (game.question.seat, game.question.hero) == (1, game.hero("elf").id)
    with pytest.raises(Refused, match="for Bo to decide"):
        game.apply(Action("choose", what=0, seat=0))


def test_one_drink_restores_magic_points_and_half_of_what_each_has_lost():
    game = visit(visit(GameDriver(small_delve(), "dwarf wizard"), "coffer"), "basin").choose("drink")
    scores = [(hero.stamina.now, hero.luck.now, hero.magic_points.now) for hero in game.view.heroes]
    assert scores == [(14, 8, 0), (8, 7, 18)]
    assert not game.choices("drink")


@pytest.mark.parametrize("bot", ["sensible", "plain"])
def test_a_bot_takes_the_best_forecast_whatever_it_is_called_and_refuses_a_bad_bargain(bot):
    content = small_delve()
    glass = content.conditions["wish_glass_sword"]

    def taken(*modifiers):
        kept = {key: each for key, each in content.conditions.items() if not each.wish}
        kept |= {
            f"w{n}": glass.model_copy(update={"id": f"w{n}", "modifiers": m}) for n, m in enumerate(modifiers)
        }
        game = wishing(content=replace(content, conditions=kept))
        return [mark.id for mark in game.apply(BOTS[bot](1).choose(game.question, game.view)).hero().marks]

    assert taken({"damage": 1}, {"damage": 3, "protection": -1}, {"protection": 1}) == ["w1"]
    assert taken({"damage": 1, "attack": -3}) == []


def test_a_game_is_saved_at_a_wish_and_played_out_by_a_bot_under_every_house_rule():
    content = small_delve(*small_delve().house_rules)
    keeper, bot = Autosaver(Game.start(content, ["dwarf", "wizard"], 1)), BOTS["sensible"](1)
    game = keeper.game
    while not game.question.wishes:
        game.apply(bot.choose(game.question, game.view()))
        keeper.note()
    assert not keeper.flush()
    resumed = read_save(keeper.path).resume()
    assert resumed.question == game.question
    while resumed.question:
        resumed.apply(bot.choose(resumed.question, resumed.view()))
    assert resumed.outcome.result == "won"
    assert all(any(mark.id.startswith("wish_") for mark in hero.marks) for hero in resumed.view().heroes)


def climbing_out(hero, *route):
    game = driving(start_game(small_delve(), hero))
    for name in (*route, "basin"):
        visit(game, name)
    game.choose("rungs").choose("Climb out")
    settle_game(game.game)
    return game


def test_experience_is_only_for_floors_deeper_than_before():
    hero, totals = made(small_delve()), []
    whole = ("stair 1", "stair 3", "prize")
    for route in ((), whole[:1], whole[:1], whole[:2], whole, whole):
        score = climbing_out(hero, *route).game.outcome.score
        totals.append(ROSTER.get(hero.id).experience - hero.experience)
    won = 30 + score * 3 // 10
    assert totals == [0, 10, 10, 20, won, won]
    assert ROSTER.get(hero.id).depths == {"test": 3}


def test_the_outfit_is_lent_to_ready_made_heroes_alone():
    assert "plate" not in climbing_out(made(small_delve())).carried()
    assert climbing_out("thief").carried()["plate"] == 1
    assert ["plate" in owned(member) for member in roster()[0]] == [False, False]


def test_a_wish_does_not_go_home_with_its_hero():
    content, hero = small_delve(), made(small_delve())
    wishes = ("wish_cornered_rat", "wish_rude_health", "wish_fiery_speech")
    for wish in wishes:
        kept = {key: each for key, each in content.conditions.items() if not each.wish or key == wish}
        game = driving(start_game(replace(content, conditions=kept), hero))
        visit(game, "basin").choose("wish").apply(game.question.wishes[0])
        settle_game(game.choose("rungs").choose("Climb out").game)
    assert ROSTER.get(hero.id).but(deeds=(), gear=hero.gear) == hero


def test_a_nights_sleep_costs_a_quarter_of_the_oil_and_cannot_be_had_without_it():
    game = GameDriver(small_delve(), "mercenary")
    assert "100 measures" in game.option("sleep").cost.other
    assert game.do("sleep").view.oil.now == 300
    game = GameDriver(small_delve(), "mercenary").wait(1010)
    assert (game.view.oil.now, game.offers("sleep")) == (97, [])


@pytest.mark.parametrize(("lent", "worn"), [("plate", "plate"), ("scraps", "leather_hauberk")])
def test_a_hero_starts_in_the_better_of_their_own_armour_and_the_outfits(lent, worn):
    content = dungeon(hall("@."), adventure={"outfit": [lent, "moonstone"]})
    assert GameDriver(content, "mercenary").carried(place="worn") == {worn: 1, "moonstone": 1}
