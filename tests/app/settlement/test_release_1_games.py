"""What release 0.1 stored carries over. `tests/fixtures/home-0.1` is a real home: never write it again."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game import Action
from game.app.roster import town
from game.app.settlement.departure import REOPENED, SETTLED
from game.app.settlement.recovery import settle_missed_endings
from game.storage.hall_of_fame import HALL, hall_entries, hall_entry_for
from game.storage.heroes import ROSTER, AdventureRecord, roster, update_hero
from game.storage.heroes_in_saved_games import absences
from game.storage.saves.reader import read_save
from game.storage.saves.replay import Replay
from game.storage.saves.save_folder import find_save
from game.storage.settings import load_settings
from tests.support.heroes import (
    begun,
    begun_by_release_1,
    die,
    hand_over,
    killed_at_the_end,
    leave,
    loaded,
    loot,
    made,
    owned,
    plates,
    played,
    with_plate,
)

HOME = Path(__file__).parents[2] / "fixtures" / "home-0.1"


@pytest.fixture
def released(own_home):
    return shutil.copytree(HOME, own_home, dirs_exist_ok=True)


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def walk_to_the_exit(game):
    way_out = next(thing for thing in game.view().chart.things.values() if thing.kind == "exit")
    for _ in range(60):
        if game.question is None:
            return
        options = game.question.options
        if game.question.kind == "explore":
            use = (o for o in options if (o.action.verb, o.action.target) == ("use", way_out.id))
            game.apply(next(use, Action("travel", to=way_out.pos)))
        else:
            game.apply(options[0])


def recorded_by_the_release(keeper, member, result):
    """What it left in the hero's file and in the hall."""
    deed = AdventureRecord(
        outing="vault/1/0", adventure="Test", seed=1, result=result, experience=0, day=date.today()
    )
    ROSTER.put(member := member.but(deeds=(deed,), state="dead" if result == "died" else "ready"))
    HALL.put(hall_entry_for(keeper.game, "0123456789abcdef"))
    return member


def test_its_heroes_hall_and_settings_open_whole_and_a_launch_changes_nothing(released):
    assert settle_missed_endings() == [] and absences() == {}
    for shelf in (ROSTER, HALL):
        found, notices = shelf.everything()
        written = [json.loads(path.read_bytes()) for path in sorted((HOME / shelf.name).iterdir())]
        assert written and not notices
        assert [each.model_dump(mode="json", exclude_unset=True) for each in found] == written
    settings, trouble = load_settings()
    stored = json.loads((HOME / "settings.json").read_bytes())
    assert not trouble and settings.model_dump(mode="json", include=set(stored)) == stored
    assert files_in(released) == files_in(HOME)


def test_its_save_loads_plays_on_and_is_settled_once(released):
    before, path = roster()[0], find_save("latest")
    assert path == find_save("week two") and list(Replay(read_save(path)))
    keeper = loaded(path)
    assert [hero.name for hero in keeper.game.view().heroes] == ["Brenna", "Ilvane", "Corwin"]
    assert not keeper.notice and set(absences()) == {member.id for member in before}
    played(keeper, lambda game: game.apply(Action("switch", what="real_dice")), walk_to_the_exit)
    after, (tale,) = ROSTER.everything(), [each for each in hall_entries()[0] if each.adventure == "ildior"]
    assert (tale.result, [hero.fate for hero in tale.party]) == ("retreat", ["survived"] * 3)
    assert [[deed.result for deed in member.deeds] for member in after[0]] == [["won", "retreat"]] * 3
    carried = sum(hero.silver for hero in keeper.game.view().heroes)
    assert sum(member.silver for member in before) <= sum(member.silver for member in after[0]) <= carried
    assert [owned(member).get("chain_hauberk", 0) for member in before] == [1, 0, 0]
    assert absences() == {} and settle_missed_endings() == []
    assert loaded(keeper.path).settle().accounts == keeper.settle().accounts and ROSTER.everything() == after
    assert path.read_bytes() == (HOME / "saves" / path.name).read_bytes()


def test_three_of_its_games_that_hold_one_plate_bring_home_one(vault):
    giver, taker = with_plate(vault), made(vault, "Taker")
    for keeper in [begun_by_release_1(vault, giver, taker, seed=seed) for seed in (1, 1, 2)]:
        played(loaded(keeper.path), hand_over("plate"), leave)
    assert (plates(), ROSTER.get(taker.id).experience) == (1, 180)


def test_what_was_sold_while_its_game_lay_saved_is_neither_lost_nor_doubled(vault):
    member = made(vault)
    keeper = begun_by_release_1(vault, member)
    sword = next(thing for thing in member.gear if thing.id == "sword")
    sold = update_hero(member.id, lambda hero: town.sell(vault, hero, sword))
    played(loaded(keeper.path), loot, leave)
    assert "sword" not in owned(member) and ROSTER.get(member.id).silver == sold.silver + 380


def test_a_hero_who_has_died_since_gains_nothing_and_gives_nothing(vault):
    giver, taker = with_plate(vault), made(vault, "Taker")
    keeper = begun_by_release_1(vault, giver, taker)
    played(begun(vault, giver), die)
    played(loaded(keeper.path), hand_over("plate"), leave)
    assert (plates(), ROSTER.get(giver.id).state, ROSTER.get(giver.id).experience) == (0, "dead", 0)


@pytest.mark.parametrize("ending_kept", [True, False])
def test_a_game_that_it_paid_is_not_paid_again(vault, ending_kept):
    member = made(vault)
    keeper = begun_by_release_1(vault, member, "elf")
    bookmark = keeper.save("", "bookmark")
    member = recorded_by_the_release(killed_at_the_end(keeper, leave), member, "won")
    if not ending_kept:
        keeper.path.unlink()
    assert settle_missed_endings() == []
    assert played(loaded(bookmark), loot, leave).notice == SETTLED
    assert (roster()[0], len(hall_entries()[0])) == ([member], 1)


def test_its_second_game_on_a_paid_seed_is_paid(vault):
    member = made(vault)
    first, second = (begun_by_release_1(vault, member) for _ in range(2))
    recorded_by_the_release(killed_at_the_end(first, leave), member, "won")
    settle_missed_endings()
    played(loaded(second.path), loot, leave)
    assert ROSTER.get(member.id).silver == member.silver + 380


def test_a_defeat_that_it_recorded_can_still_be_taken_back(vault):
    member = made(vault)
    keeper = begun_by_release_1(vault, member)
    bookmark = keeper.save("", "bookmark")
    recorded_by_the_release(killed_at_the_end(keeper, die), member, "died")
    assert settle_missed_endings() == []
    assert played(loaded(bookmark), leave).notice == REOPENED
    assert [deed.result for deed in roster()[0][0].deeds] == ["won"]


@pytest.mark.parametrize(("gone_on", "state"), [(False, "dead"), (True, "ready")])
def test_a_death_that_it_missed_is_recorded_unless_the_hero_has_gone_on_since(vault, gone_on, state):
    member = made(vault)
    killed_at_the_end(begun_by_release_1(vault, member), die)
    if gone_on:
        played(begun(vault, member), leave)
    assert settle_missed_endings() and ROSTER.get(member.id).state == state
