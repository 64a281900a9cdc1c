import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import Refused
from game.app.roster.loadout import in_store
from game.storage.hall_of_fame import HALL, hall_entries
from game.storage.heroes import ROSTER, roster, update_hero
from tests.support.heroes import drafted, leave, made, settle_game, start_game

FORMAT_1 = Path(__file__).parent / "format-1"
SHOPPER = """
import sys
from game.storage.heroes import update_hero
print(flush=True)
input()
for _ in range(25):
    update_hero(sys.argv[1], lambda hero: hero.but(silver=hero.silver + 1))
"""


@pytest.mark.parametrize("shelf", [ROSTER, HALL], ids=lambda shelf: shelf.name)
def test_files_of_format_1_open_whole(own_home, shelf):
    """These were written by the first release. Never write them again."""
    shutil.copytree(FORMAT_1, own_home, dirs_exist_ok=True)
    found, notices = shelf.everything()
    written = [json.loads(path.read_bytes()) for path in sorted((FORMAT_1 / shelf.name).iterdir())]
    assert written and not notices
    assert [each.model_dump(mode="json", exclude_unset=True) for each in found] == written


def test_a_hero_of_format_1_enters_the_well(own_home, well):
    shutil.copytree(FORMAT_1, own_home, dirs_exist_ok=True)
    party = roster()[0]
    assert [hero.name for hero in start_game(well, *party).view().heroes] == ["Old Mould", "Ælfwyn the Grey"]
    assert "Spade (needs the pack “crypt”)" in in_store(well, party[0])
    assert hall_entries()[0][0].result == "won"


@pytest.mark.parametrize(
    "name",
    ["Þórdís d’Épée", "🐉👩‍🚀", "../../up/and\\out", "CON", "{who} %s {0}", "勇者", "x" * 500, "a\0\ud800b"],
    ids=ascii,
)
def test_any_name_is_kept_and_played(vault, own_home, name):
    member = made(vault, name)
    assert member.name == name.replace("\0\ud800", "")[:40]
    assert [path.parent for path in own_home.rglob("*.json")] == [ROSTER.folder]
    settle_game(leave(start_game(vault, member)))
    assert roster()[0][0].name == hall_entries()[0][0].party[0].name == member.name


@pytest.mark.parametrize("name", ["", "  \t", "\u200b"], ids=ascii)
def test_a_blank_name_is_refused(well, name):
    with pytest.raises(Refused, match="needs a name"):
        drafted(well, name)


def test_namesakes_are_separate_heroes(well):
    assert made(well).id != made(well).id and len(roster()[0]) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "is damaged (it is not whole JSON)"),
        (lambda text: "", "is damaged"),
        (lambda text: "[" * 100_000, "is damaged"),
        (lambda text: "[1]", "names no format"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "needs a newer Lanternfall"),
        (lambda text: text.replace('"luck": ', '"luck": -'), "is damaged (luck: "),
        (lambda text: text.replace('"silver"', '"sliver"'), "is damaged (sliver: "),
        (lambda text: text.replace("Spoilt", "\\ud800"), "is damaged"),
        (lambda text: text.replace('"id": "spoilt', '"id": "other'), "renamed or copied"),
    ],
)
def test_a_bad_file_is_explained_left_alone_and_hides_no_other(well, spoil, cause):
    spoilt, sound = made(well, "Spoilt"), made(well, "Sound")
    path = ROSTER.folder / f"{spoilt.id}.json"
    path.write_text(text := spoil(path.read_text("utf-8")), "utf-8")
    members, (notice,) = roster()
    assert members == [sound] and str(path) in notice and cause in notice
    with pytest.raises(Refused, match="left as it is"):
        update_hero(spoilt.id, lambda hero: hero)
    assert path.read_text("utf-8") == text


def test_a_full_disk_is_explained_and_keeps_the_hero_as_they_were(well, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    member = made(well)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Refused, match="No space left on device"):
        update_hero(member.id, lambda hero: hero.but(silver=0))
    assert roster() == ([member], [])


def test_two_running_copies_lose_none_of_each_others_changes(well):
    member, pipes = made(well, silver=0), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", SHOPPER, member.id], **pipes) for _ in range(2)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    assert ROSTER.get(member.id).silver == 50
