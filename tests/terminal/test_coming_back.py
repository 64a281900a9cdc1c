"""Seeds, omens, deeds and the daily delve, as a player meets them."""

import io
from datetime import date, timedelta

import pytest

from game import Action
from game.app import daily
from game.cli import main
from game.storage.hall_of_fame import hall_entries
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import list_saves
from tests.support.abilities import hall
from tests.support.game_driver import HIGH, LOW, GameDriver, dungeon
from tests.terminal.console_driver import transcript, typing


@pytest.fixture(scope="module")
def delve():
    legend = {"F": {"class": "feature", "name": "Ladder", "scene": "ladder"}}
    yaml = "scenes: {ladder: {do: [{set: out}, depart]}}"
    return dungeon(
        hall("...", ".@F", "..."),
        legend=legend,
        yaml=yaml,
        adventure={"delve": True, "goal": {"out": "Get out"}},
    )


def told(content, *steps, party=None):
    return " ".join(transcript(content, typing(*steps), party, seed=None).split())


def last_setup():
    return read_save(list_saves()[0][0].path).record.setup


def test_a_seed_is_typed_in_and_can_be_read_in_the_game(crypt):
    text = told(crypt, "^Seed", ["soon"], ["20,417"], "^Begin", "^Journal", "^Copy the seed")
    assert "A seed is a whole number" in text and "20417" in text.rpartition("Choice:")[0][-400:]
    assert last_setup().seed == 20417


def test_a_win_earns_omens_which_multiply_the_score_and_deeds_are_new_only_once(delve):
    assert "Win 1 more delve" in told(delve, "^Seed")
    first = told(delve, "the ladder", party=["fighter"])
    assert "A new deed: A party of one." in first and "under Short measure and Champions" in first
    second = told(delve, "^Seed", "^Champions", "^Short measure", "Back", "^Begin", "the ladder")
    assert "Under Short measure and Champions, that is 130 points." in second
    assert "A new deed: A bad sign." in second and "A new deed: Honest steel" not in second
    best = hall_entries()[0][0]
    assert (best.points, best.score) == (130, 100) and "--omen short_measure,champions" in best.flags
    page = told(delve, "^Hall of fame", "^Deeds")
    assert "A bad sign, done: Win under an omen. Test," in page and "Several bad signs: Win under" in page


def test_deeds_are_counted_from_what_happened_and_only_in_a_delve():
    yaml = """
        monsters: {dummy: {name: Dummy, skill: 1, stamina: 1, speed: 0}}
        deeds:
          slayer: {name: Slayer, description: Slay., result: any, at_least: {kills: 1, rounds: 1, fights: 1}}
          reaper: {name: Reaper, description: Slay two., result: any, at_least: {kills: 2}}
          dove: {name: Dove, description: Slay none., result: any, at_most: {kills: 0}}
          winner: {name: Winner, description: Win.}
    """
    legend = {"d": {"class": "monster", "monster": "dummy"}}
    for delve, expected in ((True, ("slayer",)), (False, ())):
        table = GameDriver(
            dungeon(hall("@d"), legend=legend, yaml=yaml, adventure={"delve": delve}), "fighter"
        )
        table.do("attack", dice=[*HIGH, *LOW, ...]).game.apply(Action("quit"))
        assert table.game.outcome.deeds == expected


def test_the_date_alone_chooses_the_daily_delve_and_every_delve_has_its_turn():
    days = [daily.daily_delve(date(2027, 1, 1) + timedelta(n)) for n in range(4)]
    again = daily.daily_delve(date(2027, 1, 1))
    assert (again.seed, again.party, again.omens) == (days[0].seed, days[0].party, days[0].omens)
    assert len({day.seed for day in days}) == 4 and all(len(set(day.party)) == 3 for day in days)
    delves = {each.id for each in daily.built_in_adventures() if each.delve}
    assert {day.content.adventure.id for day in days} == delves


def test_play_daily_goes_straight_in_and_only_the_first_result_is_for_sharing(monkeypatch, capsys):
    expected = daily.daily_delve(daily.today())
    for _ in range(2):
        monkeypatch.setattr("sys.stdin", io.StringIO("journal\ngive\n2\n"))
        assert main(["play", "daily", "--text"]) == 0
    text, setup = " ".join(capsys.readouterr().out.split()), last_setup()
    assert (setup.seed, setup.party, setup.omens) == (expected.seed, expected.party, expected.omens)
    assert text.count(f"Lanternfall daily {expected.day}") == 1
    assert sorted(game.daily for game in hall_entries()[0]) == ["", expected.day]


def test_the_daily_delve_takes_no_seed(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "daily", "--text", "--seed", "4"])
    assert "the same for everyone" in capsys.readouterr().err
