"""`latest` is the game last played, and Continue the last that is unfinished."""

import json
import shutil
import time

import pytest

from game.app.autosave import Autosaver
from game.cli import main
from game.storage.saves.errors import SaveError
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import find_save, list_saves, unfinished
from tests.support.saving import autosaved, play


def continues():
    return [each.path for each in unfinished(list_saves()[0])]


def test_a_finished_game_is_the_latest_and_its_bookmark_is_not_continued(crypt, capsys):
    older, keeper = autosaved(crypt, 3), autosaved(crypt, 3)
    keeper.save("", "bookmark")
    play(keeper).flush()
    assert main(["replay", "latest", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["digest"] == keeper.game.digest()
    assert continues() == [older.path]
    keeper.path.unlink()
    assert continues() == [older.path]


def test_the_clock_does_not_decide(crypt, monkeypatch):
    other, keeper = autosaved(crypt, 3), autosaved(crypt, 3)
    keeper.save("", "bookmark")
    keeper.save("Here")
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    here = play(keeper, lambda game: len(game.actions) == 6).save("Here")
    keeper.flush()
    assert (find_save("latest"), find_save("here")) == (keeper.path, here)
    assert continues() == [keeper.path, other.path]


def test_of_two_running_copies_the_last_to_play_is_the_latest(crypt):
    one, _ = autosaved(crypt, 3), autosaved(crypt, 3)
    play(one, lambda game: len(game.actions) == 4).flush()
    assert find_save("latest") == one.path


def test_going_on_from_an_old_save_makes_that_the_latest(crypt):
    keeper = autosaved(crypt, 3)
    bookmark = keeper.save("", "bookmark")
    play(keeper).flush()
    again = Autosaver.resuming(read_save(bookmark))
    again.flush()
    assert [find_save("latest")] == continues() == [again.path]


def test_no_name_file_or_folder_takes_the_place_of_another_save(crypt, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    older = autosaved(crypt, 3)
    named = {name: older.save(name) for name in ("latest", "crypt", "notes")}
    shutil.copy(older.path, "latest")
    (tmp_path / "crypt").mkdir()
    (tmp_path / "notes").write_text("Buy rope.")
    last = autosaved(crypt, 1)
    assert [find_save(name) for name in named] == [last.path, named["crypt"], named["notes"]]
    assert find_save("./latest").resolve() == (tmp_path / "latest").resolve()


def test_a_save_that_is_copied_in_has_not_been_played(crypt, tmp_path):
    sent = shutil.move(autosaved(crypt, 2).path, tmp_path / "sent")
    mine = autosaved(crypt, 3)
    shutil.copy(sent, mine.path.with_name("sent.lanternfall"))
    assert find_save("latest") == mine.path


def test_a_damaged_latest_save_is_reported_and_no_other_game_opens(crypt):
    _, last = autosaved(crypt, 3), autosaved(crypt, 3)
    last.path.write_bytes(last.path.read_bytes()[:-1])
    with pytest.raises(SaveError, match="is damaged"):
        find_save("latest")


@pytest.mark.parametrize("text", ["", "[1]", '{"format": 1, "saves": [3, "../x", "\\u0000"]}'])
def test_with_the_order_damaged_the_saves_own_times_decide(crypt, own_home, text):
    _, last = autosaved(crypt, 1), autosaved(crypt, 1)
    (own_home / "played.json").write_text(text)
    assert find_save("latest") == last.path
