import json
import shutil
from pathlib import Path

import pytest

from game import Action, Game, load
from game.app.autosave import MOST_UNMAPPED, Autosaver
from game.cli import main
from game.content.floors import Ground
from game.rules.grid import Pos
from game.storage.remembered_maps import MAPS, forget, recall, remember
from game.storage.saves.reader import read_save
from tests.support.game_driver import GameDriver
from tests.support.packs import CASES, write_pack

FIXTURE = Path(__file__).parent.parent / "fixtures" / "map-1.json"
PLAN = "###########\n#W.+.@.+.E#\n###########"
LEGEND = {"W": {"class": "area", "name": "West"}, "E": {"class": "area", "name": "East"}}
HERE = Pos(0, 5, 1)


def halls(folder, plan=PLAN, ruleset="classic", **legend):
    return load(write_pack(folder, plan, LEGEND | legend, adventure={"ruleset": ruleset}))


@pytest.fixture
def content(tmp_path):
    return halls(tmp_path)


def attempt(content, way, notes=None):
    table = GameDriver(content, "mercenary")
    keeper = Autosaver(table.game)
    keeper.recording.notes.update(notes or {})
    table.step(way, 4)
    assert keeper.flush() == ""
    return keeper


def test_each_attempt_adds_to_the_map(content):
    assert not recall(content) and not recall(content).notice
    west = attempt(content, "west", {HERE: "Began here"}).game.view().chart
    assert recall(content).ground == west.ground and list(recall(content).areas) == ["West"]
    east, old = attempt(content, "east").game.view().chart, recall(content)
    assert old.ground == west.ground | east.ground != east.ground
    assert (list(old.areas), old.notes) == (["West", "East"], {HERE: "Began here"})
    assert {(pos.x, thing.kind) for pos, thing in old.things.items()} == {(3, "door"), (7, "door")}


def test_it_is_kept_when_a_game_ends_and_now_and_then(content):
    keeper = Autosaver(Game.start(content, ["mercenary"]))
    for _ in range(MOST_UNMAPPED):
        assert not recall(content)
        keeper.game.apply(Action("wait", what=10))
        keeper.rest()
    assert recall(content) and not forget() and not recall(content)
    keeper.game.apply(Action("quit"))
    keeper.note()
    assert recall(content)
    keeper.flush()


def test_a_note_that_is_taken_down_is_forgotten(content):
    keeper = attempt(content, "west", {HERE: "Wrong"})
    keeper.recording.notes.clear()
    keeper.flush()
    assert not recall(content).notes


def test_a_secret_door_once_found_stays_on_the_map(content):
    chart, door = attempt(content, "west").game.view().chart, Pos(0, 3, 1)
    chart.things.clear()
    chart.ground[door] = Ground.WALL
    remember(content, chart, {})
    assert recall(content).ground[door] is Ground.FLOOR and door in recall(content).things


def test_only_a_change_that_a_map_would_show_begins_a_new_one(content, tmp_path):
    saved = read_save(attempt(content, "west").path).content
    goblin = halls(tmp_path / "goblin", PLAN.replace(".E", "gE"), g={"class": "monster", "monster": "goblin"})
    assert recall(saved) and recall(goblin) and recall(halls(tmp_path / "rules", ruleset="ildior"))
    for name, plan in {"wall": PLAN.replace(".E#", "E##"), "door": PLAN.replace("W.+.", "W+..")}.items():
        assert not recall(halls(tmp_path / name, plan))
    assert not recall(load(write_pack(tmp_path / "other", PLAN, LEGEND, id="other")))


def test_nothing_is_kept_under_aff_or_watch_or_by_the_simulator(content, tmp_path):
    attempt(halls(tmp_path / "aff", ruleset="aff"), "west")
    game = Game.start(content, ["mercenary"])
    game.rehearsal = True
    Autosaver(game).flush()
    record = ["--record", str(tmp_path / "records")]
    assert main(["sim", str(CASES / "crypt"), "--ruleset", "classic", "--runs", "1", *record]) == 0
    assert not MAPS.folder.exists()


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda fields: "{", "damaged"),
        (lambda fields: json.dumps(fields | {"format": 2}), "newer"),
        (lambda fields: json.dumps(fields | {"floors": [["1x9"]]}), "damaged"),
        (lambda fields: json.dumps(fields | {"notes": [{"words": "a", "at": [0]}]}), "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(content, spoil, says):
    chart = attempt(content, "west").game.view().chart
    (path,) = MAPS.folder.glob("*.json")
    path.write_text(spoilt := spoil(json.loads(path.read_text())))
    assert not recall(content) and says in recall(content).notice and path.name in recall(content).notice
    assert says in remember(content, chart, {}) and attempt(content, "east")
    assert path.read_text() == spoilt
    assert not forget() and not recall(content).notice


def test_a_folder_that_cannot_be_written_stops_no_game(content, own_home):
    (own_home / "maps").write_text("in the way")
    chart = attempt(content, "west").game.view().chart
    assert not recall(content) and "Nothing could be written" in remember(content, chart, {})


def test_format_1_is_still_read():
    crypt = load(CASES / "crypt", ruleset="classic")
    MAPS.folder.mkdir()
    shutil.copy(FIXTURE, MAPS.folder / f"{json.loads(FIXTURE.read_text())['id']}.json")
    old = recall(crypt)
    assert all(crypt.floors[0].ground[pos.y, pos.x] == 1 for pos in (*old.notes, *old.things))
    assert list(old.notes.values()) == ["Way in"] and old.areas
    assert {thing.kind for thing in old.things.values()} == {"door", "exit"}
