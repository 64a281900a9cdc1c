"""Saves that are damaged, newer or ill-meant."""

import struct
import tracemalloc
from random import Random

import pytest

from game.app.autosave import Autosaver
from game.storage.saves import container
from game.storage.saves.errors import SaveError
from game.storage.saves.json_limits import MOST_BYTES
from game.storage.saves.reader import read_save
from game.storage.saves.replay import Replay
from game.storage.saves.save_folder import latest, list_saves
from game.storage.saves.verification import verify
from tests.support.saving import autosaved, digest_in
from tools.mutation.save_editing import edit, rewrite


@pytest.fixture
def path(crypt):
    return autosaved(crypt, 12).path


def opened(path):
    Autosaver.resuming(read_save(path)).flush()


def test_any_cut_or_changed_byte_is_refused_and_the_file_left_alone(path):
    whole, chance = path.read_bytes(), Random(1)
    for place in [*range(container.HEADER_BYTES + 12), *chance.sample(range(len(whole)), 40), len(whole) - 1]:
        for spoilt in (whole[:place], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]):
            path.write_bytes(spoilt)
            with pytest.raises(SaveError, match=r"(damaged|newer).*left as it is"):
                read_save(path)
            assert path.read_bytes() == spoilt


def test_an_addition_that_never_finished_is_ignored(path):
    before = digest_in(path)
    path.write_bytes(path.read_bytes() + b"STAT\0\0\1\0 and no more")
    assert digest_in(path) == before


def test_damaged_and_newer_saves_are_listed_as_such_and_hide_no_other(path):
    newer = container.MAGIC + struct.pack(">I", container.FORMAT + 1) + b"of a form as yet unknown"
    path.with_name("newer.lanternfall").write_bytes(newer)
    path.with_name("empty.lanternfall").touch()
    path.with_name("folder.lanternfall").mkdir()
    listings, unreadable = list_saves()
    assert [each.path for each in listings] == [latest().path] == [path]
    why = {each.path.stem: each.why for each in unreadable}
    assert "it is empty" in why["empty"]
    assert "not a file" in why["folder"]
    assert "made by a newer Lanternfall" in why["newer"]


SPOILS = {
    "a class that is no component": (
        "STAT",
        lambda d: d["snapshot"]["entities"][0].update(Popen={"args": "x"}),
    ),
    "a class that is no step": (
        "STAT",
        lambda d: d["snapshot"]["state"].update(agenda=[{"Dice": {"state": 1}}]),
    ),
    "words for a number": ("STAT", lambda d: d["snapshot"]["state"].update(clock="noon")),
    "a field from a later release": ("STAT", lambda d: d["snapshot"]["state"].update(weather="rain")),
    "a leader who is not there": ("STAT", lambda d: d["snapshot"]["state"].update(leader=999)),
    "a path for a picture": ("CONT", lambda d: d["content"]["pictures"].update(x="../../secret.png")),
    "a picture past the end": ("CONT", lambda d: d["content"]["pictures"].update(x=[0, 2**40])),
    "one picture many times": (
        "CONT",
        lambda d: d["content"]["pictures"].update({n: [n, 9999] for n in range(99)}),
    ),
    "a vast floor": ("CONT", lambda d: d["content"]["floors"][0]["ground"].update(shape=[10**6, 10**6])),
    "a vast tile": ("CONT", lambda d: d["content"]["floors"][0]["tiles"][1].update(size=[10**5, 10**5])),
    "vast dice": ("CONT", lambda d: d["content"]["adventure"].update(on_sleep=[{"damage": "999999d6"}])),
    "a pencil mark under two runes": ("STAT", lambda d: d.update(pencil={"ab": "C"})),
    "a time that is no number": ("SUMM", lambda d: d.update(saved=float("nan"))),
}


@pytest.mark.parametrize("spoil", SPOILS)
def test_sound_checksums_excuse_nothing(path, spoil):
    edit(path, *SPOILS[spoil])
    with pytest.raises(SaveError, match="damaged"):
        opened(path)


def test_no_name_in_a_save_reaches_the_file_system(path, tmp_path):
    def misname(document):
        pictures = document["content"]["pictures"]
        pictures[f"../../{tmp_path}/out"] = pictures[str(tmp_path / "out")] = [0, 0]

    edit(path, "CONT", misname)
    assert read_save(path).content.pictures[str(tmp_path / "out")].stem.isdecimal()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "data",
    [lambda: b" " * (MOST_BYTES + 1), lambda: b"[" + b"[]," * 3_000_000 + b"[]]", lambda: b"[" * 100_000],
    ids=["long", "many", "deep"],
)
def test_a_small_file_that_stands_for_a_great_deal_is_refused_in_bounded_memory(crypt, data):
    path = autosaved(crypt, 0).save("Small")
    rewrite(path, "STAT", lambda _: data())
    tracemalloc.start()
    with pytest.raises(SaveError, match="damaged"):
        read_save(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2.5 * MOST_BYTES


def test_a_damaged_film_is_the_files_fault(path):
    rewrite(path, "FILM", lambda lines: lines + b'{"actions":1,"events":0,"gone":[12345]}\n')
    with pytest.raises(SaveError, match="damaged"):
        list(Replay(read_save(path)))


def test_a_state_or_a_history_that_was_tampered_with_is_not_verified(crypt):
    keeper = autosaved(crypt, 12)
    richer, retold = keeper.save("Richer"), keeper.save("Retold")
    edit(richer, "STAT", lambda d: d["snapshot"]["entities"][0]["Kit"].update(silver=9999))
    rewrite(retold, "EVTS", lambda lines: lines + b'{"kind":"told","text":"Everyone cheers."}\n')
    assert "another state" in verify(read_save(richer)).message
    assert "other events" in verify(read_save(retold)).message


@pytest.mark.parametrize(
    ("component", "fields", "named"),
    [
        ("Hero", {"Creature": {"spells": ["gone"]}}, "spell"),
        ("Hero", {"Preparing": {"spell": "gone", "bonus": 2}}, "spell"),
        ("Mind", {"Creature": {"kind": "gone"}}, "monster"),
        ("Item", {"Item": {"kind": "gone"}}, "item"),
        ("Lock", {"Lock": {"key": "gone"}}, "item"),
        ("Fixture", {"Fixture": {"scene": "gone"}}, "scene"),
    ],
)
def test_a_state_that_names_what_its_content_lacks_is_refused_as_it_opens(crypt, component, fields, named):
    def spoil(state):
        entity = next(entity for entity in state["snapshot"]["entities"] if component in entity)
        for name, values in fields.items():
            entity.setdefault(name, {}).update(values)

    edit(path := autosaved(crypt, 0).save("Spoilt"), "STAT", spoil)
    with pytest.raises(SaveError, match=f"the {named} 'gone'"):
        read_save(path).resume()


@pytest.mark.parametrize(("component", "lost"), [("Item", "Looks"), ("Mind", "Creature"), ("Hero", "Kit")])
def test_so_is_one_with_half_a_thing_in_it(crypt, component, lost):
    def spoil(state):
        del [entity for entity in state["snapshot"]["entities"] if component in entity][-1][lost]

    edit(path := autosaved(crypt, 0).save("Spoilt"), "STAT", spoil)
    with pytest.raises(SaveError, match=f"has no {lost}"):
        read_save(path).resume()
