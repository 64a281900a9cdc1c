"""A game is settled once, as a whole, and its heroes are out in it until then."""

import json
import shutil
from pathlib import Path

import pytest

from game import Action, Game, Refused, load
from game.app.autosave import Autosaver
from game.app.roster import town
from game.app.roster.hero_definitions import PREFIX, with_roster_heroes
from game.app.settlement.departure import REOPENED, SETTLED, available_newcomers
from game.app.settlement.recovery import HeroRecall, recall_before_deleting, settle_missed_endings
from game.engine.setup import Setup
from game.storage.game_records import RECORDS
from game.storage.hall_of_fame import hall_entries
from game.storage.heroes import ROSTER, HeroIsOut, roster, update_hero
from game.storage.heroes_in_saved_games import ABSENCES, absences
from game.storage.saves.recent_saves import play_order
from game.storage.saves.save_folder import list_saves, unfinished
from tests.support.heroes import (
    begun,
    die,
    give_up,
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
from tests.support.kills import killed_at_each_write
from tests.support.packs import write_pack

LOOT = 380  # the silver that the vault's chest comes to


def now(member):
    return ROSTER.get(member.id)


def call_home(member):
    recall = HeroRecall.plan(absences()[member.id])
    recall.carry_out()
    return recall.cost


def test_a_game_is_settled_by_the_action_that_ends_it(vault):
    member = made(vault)
    keeper = begun(vault, member)
    leave(loot(keeper.game))
    keeper.note()
    assert (now(member).silver, len(hall_entries()[0]), absences()) == (member.silver + LOOT, 1, {})
    keeper.flush()


@pytest.mark.parametrize(("ending", "state"), [(leave, "ready"), (die, "dead")])
def test_an_ending_that_was_missed_is_settled_at_the_next_launch(vault, ending, state):
    member = made(vault)
    killed_at_the_end(begun(vault, member, ironman=True), ending)
    assert now(member) == member
    assert "It is settled now" in settle_missed_endings()[0]
    assert (now(member).state, len(now(member).deeds), len(hall_entries()[0])) == (state, 1, 1)
    assert settle_missed_endings() == []


def test_a_kill_between_any_two_writes_leaves_the_game_settled_whole(vault, own_home, tmp_path, monkeypatch):
    giver, taker = with_plate(vault), made(vault, "Taker")
    killed_at_the_end(begun(vault, giver, taker, "elf"), hand_over("plate"), leave)
    for fatal in killed_at_each_write(settle_missed_endings, own_home, tmp_path, monkeypatch):
        seen = (
            [len(member.deeds) for member in roster()[0]],
            len(hall_entries()[0]),
            len(absences()),
            plates(),
        )
        assert seen == (([1, 1, 1], 1, 0, 1) if fatal else ([0, 0], 0, 2, 1))
        settle_missed_endings()
        assert [member.experience for member in roster()[0]] == [60] * 3 and owned(taker)["plate"] == 1
    assert fatal + 1 == 6  # the journal, three heroes, the hall and the record


def test_a_damaged_hero_holds_up_the_whole_game_until_it_is_mended(vault):
    spoilt, sound = with_plate(vault, "Spoilt"), made(vault, "Sound")
    keeper, path = begun(vault, spoilt, sound), ROSTER.folder / f"{spoilt.id}.json"
    whole = path.read_bytes()
    path.write_text("{")
    assert str(path) in played(keeper, hand_over("plate"), leave).settle().trouble
    assert str(path) in settle_missed_endings()[0]
    assert (path.read_text(), now(sound), hall_entries()[0]) == ("{", sound, [])
    path.write_bytes(whole)
    settle_missed_endings()
    assert (now(spoilt).experience, now(sound).experience, owned(sound)["plate"], plates()) == (60, 60, 1, 1)


def test_a_hall_that_cannot_be_written_holds_up_the_game_and_hides_no_hero(vault, own_home):
    member = made(vault)
    (own_home / "hall").write_text("In the way.")
    assert str(own_home / "hall") in played(begun(vault, member), leave).settle().trouble
    assert roster() == ([member], [])
    (own_home / "hall").unlink()
    assert settle_missed_endings() and now(member).experience == 60


def test_what_came_from_a_hero_who_is_not_on_this_roster_goes_back(vault):
    giver, taker = with_plate(vault), made(vault, "Taker")
    keeper = begun(vault, giver, taker)
    (ROSTER.folder / f"{giver.id}.json").unlink()
    assert "Given back: Plate" in played(keeper, hand_over("plate"), leave).settle().accounts[1].words
    assert (plates(), now(taker).experience) == (0, 60)


@pytest.mark.parametrize("party", [["own"], ["elf"]])
def test_two_games_on_one_seed_are_both_paid(vault, party):
    member = made(vault)
    for _ in range(2):
        played(begun(vault, *(member if hero == "own" else hero for hero in party), seed=7), loot, leave)
    assert sum(each.experience for each in roster()[0]) == 120 and len(hall_entries()[0]) == 2
    assert len({each.name for each in roster()[0]}) == len(roster()[0])


def test_a_games_identity_is_no_part_of_its_state(vault):
    one, two = begun(vault, "elf", seed=7), begun(vault, "elf", seed=7)
    assert one.recording.id != two.recording.id
    assert one.game.digest() == two.game.digest() == Game.start(vault, ["elf"], 7).digest()


def test_a_hero_who_is_out_can_neither_set_out_again_nor_trade(vault):
    giver, taker = with_plate(vault), made(vault, "Taker")
    first = begun(vault, giver, taker)
    with pytest.raises(HeroIsOut, match="Brenna is out in a game of Test"):
        begun(vault, giver, taker)
    with pytest.raises(HeroIsOut):
        update_hero(giver.id, lambda hero: town.sell(vault, hero, hero.gear[-1]))
    played(first, hand_over("plate"), leave)
    assert (plates(), owned(taker)["plate"]) == (1, 1)


def test_a_hero_cannot_be_in_a_party_twice(vault):
    member = made(vault)
    with pytest.raises(Refused, match="twice"):
        begun(vault, member, member)


def test_a_hero_sets_out_as_they_are_now_and_not_as_they_were_listed(vault):
    member = with_plate(vault)
    listed = with_roster_heroes(vault, roster()[0])
    update_hero(member.id, lambda hero: town.sell(vault, hero, hero.gear[-1]))
    keeper = played(Autosaver.setting_out(listed, Setup((PREFIX + member.id,), 1)))
    assert "plate" not in {item.kind for item in keeper.game.view().heroes[0].gear}


def test_a_bookmark_of_a_paid_game_pays_no_one_and_enrols_no_one(vault):
    member = with_plate(vault)
    keeper = begun(vault, member, "elf")
    bookmark = keeper.save("", "bookmark")
    played(keeper, leave)
    paid, again = roster(), loaded(bookmark)
    assert again.notice == SETTLED and absences() == {}
    assert "already been settled" in played(again, loot, hand_over("plate"), leave).settle().accounts[0].words
    played(loaded(bookmark), die, die)
    assert (roster(), plates(), len(hall_entries()[0]), settle_missed_endings()) == (paid, 1, 1, [])


def test_of_two_copies_playing_one_game_the_first_to_come_out_is_paid(vault):
    giver, taker = with_plate(vault), made(vault, "Taker")
    one = begun(vault, giver, taker)
    two = loaded(one.path)
    played(two, hand_over("plate"), leave)
    played(one, loot, leave)
    assert (plates(), owned(taker)["plate"], now(giver).silver) == (1, 1, giver.silver)


def test_a_finished_save_shows_the_same_accounts_again(vault):
    keeper = played(begun(vault, made(vault), "elf"), loot, leave)
    paid = roster()
    assert loaded(keeper.path).settle().accounts == keeper.settle().accounts and roster() == paid


def test_going_back_to_before_a_defeat_takes_it_back(vault):
    member = made(vault)
    keeper = begun(vault, member)
    bookmark = keeper.save("", "bookmark")
    played(keeper, die)
    assert roster()[0] == []
    again = loaded(bookmark)
    assert again.notice == REOPENED and roster()[0] == [member] and member.id in absences()
    loaded(keeper.path)  # Looking at the old ending does not kill again.
    assert settle_missed_endings() == [] and roster()[0] == [member] and member.id in absences()
    played(again, leave)
    assert (
        [deed.result for deed in now(member).deeds] == [tale.result for tale in hall_entries()[0]] == ["won"]
    )


def test_an_ironman_defeat_stands_even_against_a_copy_of_its_save(vault, tmp_path):
    member = made(vault)
    keeper = begun(vault, member, ironman=True)
    copy = shutil.copy(keeper.path, tmp_path / "copy.lanternfall")
    played(keeper, die)
    played(loaded(copy), leave)
    assert now(member).state == "dead"


def test_a_defeat_is_not_taken_back_once_its_gear_has_been_sold(vault):
    member = with_plate(vault)
    keeper = begun(vault, member)
    bookmark = keeper.save("", "bookmark")
    played(keeper, give_up)
    sold = update_hero(member.id, lambda hero: town.sell(vault, hero, hero.gear[-1]))
    assert played(loaded(bookmark), loot, leave).notice == SETTLED and now(member) == sold


def test_calling_home_gives_the_game_up_and_says_first_who_will_be_lost(vault):
    fallen, friend = made(vault, "Fallen"), made(vault, "Friend")
    played(begun(vault, fallen, friend), loot, die)
    cost = call_home(friend)
    assert "Friend will be as they were" in cost and "Fallen fell there, and will be lost" in cost
    assert (roster()[0], absences(), unfinished(list_saves()[0])) == ([friend], {}, [])


@pytest.mark.parametrize("harm", ["deleted", "damaged"])
def test_heroes_come_home_from_a_save_that_is_gone(vault, harm):
    member = made(vault)
    path = played(begun(vault, member), loot).path
    whole = path.read_bytes()
    if harm == "deleted":
        path.unlink()
    else:
        path.write_bytes(whole[:-9])
    call_home(member)
    assert (now(member), absences()) == (member, {})
    elsewhere = begun(vault, member)
    path.write_bytes(whole)
    assert played(loaded(path), leave).notice == SETTLED and now(member) == member
    assert absences()[member.id].id == elsewhere.recording.id


def test_only_the_deletion_of_a_games_last_save_gives_it_up(vault):
    keeper = begun(vault, made(vault))
    bookmark = keeper.save("", "bookmark")
    assert recall_before_deleting(list_saves()[0][0]) is None
    bookmark.unlink()
    assert "gives that game up" in recall_before_deleting(list_saves()[0][0]).cost


def test_a_hero_who_joins_part_way_must_be_free_and_is_then_out(vault):
    late, busy, poorer = made(vault, "Late"), made(vault, "Busy"), with_plate(vault, "Poorer")
    keeper = begun(with_roster_heroes(vault, roster()[0]), "elf")
    begun(vault, busy)
    update_hero(poorer.id, lambda hero: town.sell(vault, hero, hero.gear[-1]))
    assert [kind for kind in available_newcomers(keeper.game) if kind.startswith(PREFIX)] == [
        PREFIX + late.id
    ]
    joining = Action("join"), Action("recruit", what=PREFIX + late.id, seat=1)
    played(keeper, lambda game: [game.apply(action) for action in joining])
    assert absences()[late.id].id == keeper.recording.id


def test_the_adventures_supplies_go_back_and_never_out_of_a_heros_own(tmp_path):
    supplies = {"supplies": ["meal", {"coins": 8}]}
    content = load(write_pack(tmp_path, "####\n#>@#\n####", adventure=supplies))
    member = made(content)
    kit = owned(member)
    played(begun(content, member), leave)
    assert (now(member).silver, owned(member)) == (member.silver, kit)


def test_files_of_format_1_open_whole(own_home):
    """Never write them again."""
    shutil.copytree(fixture := Path(__file__).parent / "format-1", own_home, dirs_exist_ok=True)
    for shelf in (ABSENCES, RECORDS):
        found, notices = shelf.everything()
        written = [json.loads(path.read_bytes()) for path in sorted((fixture / shelf.name).iterdir())]
        assert written and not notices
        assert [each.model_dump(mode="json", exclude_unset=True) for each in found] == written
    assert play_order() == json.loads((fixture / "played.json").read_bytes())["saves"]
