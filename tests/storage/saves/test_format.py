"""What a release has stored opens in every later one."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest

from game import Game, load
from game.app.autosave import Autosaver
from game.engine.model.serialization import Codec
from game.engine.model.stored_names import COMPONENTS, STEPS, Family
from game.storage.saves import container
from game.storage.saves.reader import read_save
from game.storage.saves.replay import Replay
from tests.support.saving import digest_in, play
from tools.saves.fixture import facts
from tools.saves.shapes import REQUIRED, breaks, shapes

FIXTURES = Path(__file__).parents[2] / "fixtures"
FORMATS = range(1, container.FORMAT + 1)


def about(format):
    return json.loads((FIXTURES / f"save-{format}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("format", FORMATS)
def test_a_save_of_each_format_opens_whole_and_plays_on(format):
    path = FIXTURES / f"save-{format}.lanternfall"
    before, save = path.read_bytes(), read_save(path)
    keeper = Autosaver.resuming(save)
    assert facts(keeper.game) == about(format)["holds"]
    assert save.content.monsters["goblin"].name == "Hobbledegoblin"
    assert list(save.notes.values()) == ["The way out"]
    assert save.thumbnail

    areas = len(keeper.game.view().chart.areas)
    assert play(keeper, lambda game: len(game.view().chart.areas) >= areas + 2).game.question
    assert keeper.flush() == ""
    assert digest_in(keeper.path) == keeper.game.digest()
    shots = list(Replay(read_save(keeper.path)))
    assert [event for shot in shots for event in shot.events] == keeper.game.events()
    assert shots[-1].view.heroes == keeper.game.view().heroes
    assert path.read_bytes() == before


def test_nothing_that_this_format_stores_has_changed_its_shape():
    """If it must, raise FORMAT, migrate the old one as it is read, and add a fixture: see docs/files.md."""
    assert list(breaks(about(container.FORMAT)["shapes"], shapes())) == []


def test_no_class_is_stored_under_its_own_name():
    game = Autosaver.resuming(read_save(FIXTURES / "save-1.lanternfall")).game
    before = game.digest(), shapes()
    names = {kind: kind.__name__ for kind in (*STEPS.names, *COMPONENTS.names)}
    try:
        for kind in names:
            kind.__name__ = "Renamed"
        assert (Game.resume(game.content, game.record()).digest(), shapes()) == before
    finally:
        for kind, name in names.items():
            kind.__name__ = name


@pytest.mark.parametrize("last_id", [-1, 5, 10**12])
def test_a_game_whose_entities_are_misnumbered_is_refused(last_id):
    game = Game.start(load("well"))
    record = game.record()
    with pytest.raises(ValueError, match="not numbered"):
        Game.resume(game.content, replace(record, state=record.state | {"last_id": last_id}))


def test_two_classes_cannot_be_stored_under_one_name():
    family = Family()
    family.add("Kit", list)
    with pytest.raises(TypeError, match="both stored as 'Kit'"):
        family.add("Kit", dict)


def test_the_check_of_shapes_catches_what_would_break_a_save():
    old = {"Gone": {}, "Kit": {"lost": "0", "silver": "0", "hands": REQUIRED}}
    new = {"New": {"id": REQUIRED}, "Kit": {"silver": "5", "hands": "[]", "gold": "0", "mule": REQUIRED}}
    assert [fault.split()[0] for fault in breaks(old, new)] == ["Gone", "Kit.lost", "Kit.silver", "Kit.mule"]


def test_a_field_added_with_a_default_changes_nothing_stored():
    @dataclass
    class Then:
        silver: int

    @dataclass
    class Now:
        silver: int
        debts: list[int] = field(default_factory=list)

    stored = Codec().write(Then, Then(3))
    assert Codec().read(Now, stored) == Now(3)
    assert Codec().write(Now, Now(3)) == stored
