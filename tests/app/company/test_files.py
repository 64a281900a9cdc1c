"""A company's files: their format, a kill or a full disk, and moving to another machine."""

import errno
import json
import shutil
from pathlib import Path

import pytest

from game import Refused
from game.app.menus.company.companies import CompaniesMenu
from game.app.requests import LoadGame
from game.app.settlement.recovery import settle_missed_endings
from game.app.table_storage import last_table
from game.cli import main
from game.storage.companies import COMPANIES, companies
from game.storage.company_files import export_company, exports_folder, import_company
from game.storage.heroes import ROSTER, roster
from game.storage.heroes_in_saved_games import absences
from tests.support import heroes
from tests.support.companies import founded, open_hoard, set_out, win_cellar
from tests.support.heroes import killed_at_the_end, leave, played
from tests.support.kills import killed_at_each_write
from tools.campaign.driver import choose, find

FIXTURE = Path(__file__).parent / "format-1"


def books():
    (company,) = companies()[0]
    wealth = company.purse + sum(hero.silver for hero in roster()[0])
    return wealth, len(company.chronicle), len(company.outings), len(roster()[0]), len(absences())


def stored(home):
    return {path.relative_to(home): path.read_bytes() for path in home.rglob("*.json")}


def test_files_of_format_1_open_whole(own_home, tmp_path, monkeypatch):
    """Never write them again."""
    shutil.copytree(FIXTURE, own_home, dirs_exist_ok=True)
    (company,), notices = companies()
    written = json.loads(next((FIXTURE / "companies").iterdir()).read_bytes())
    assert company.model_dump(mode="json", exclude_unset=True) == written and not notices
    assert company.chest and company.chronicle[0].fallen and last_table()[0].players[0].name == "Asha"
    members = ROSTER.everything()
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))
    assert import_company(FIXTURE / "exports" / "lantern.company").company == company
    assert ROSTER.everything() == members


@pytest.mark.parametrize("step", ["hiring", "setting out", "settling"])
def test_a_kill_between_any_two_writes_leaves_all_changed_or_none(
    saga, own_home, tmp_path, monkeypatch, step
):
    group = founded(saga)
    town = group.town()
    if step == "hiring":
        town.visit.change(lambda ledger: ledger.earn(1000))
    if step == "settling":
        killed_at_the_end(set_out(group), open_hoard, leave)
    start, inn = choose(town, "go") if step == "setting out" else None, choose(town, "inn")
    act = {
        "hiring": lambda: choose(inn, "recruits", ("hire", "elf")),
        "setting out": lambda: town.visit.state.start(start).autosaver.flush(),
        "settling": settle_missed_endings,
    }[step]
    before = books()
    seen = [books() for _ in killed_at_each_write(act, own_home, tmp_path, monkeypatch)]
    assert len(seen) > 2 and books() != before and seen == [before, *[books()] * (len(seen) - 1)]


def test_a_full_disk_is_explained_and_changes_nothing(saga, own_home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    town = founded(saga).town()
    before, buyer = stored(own_home), town.visit.ledger.living[0].id
    monkeypatch.setattr("os.fsync", full)
    for act in (
        lambda: choose(choose(town, "outfitter"), buyer, ("buy", "rope")),
        lambda: export_company(town.visit.id),
    ):
        with pytest.raises(Refused, match="No space left"):
            act()
    assert stored(own_home) == before and town.visit.company.purse == 350


def test_a_damaged_company_is_named_and_holds_up_its_game_until_it_is_mended(saga):
    group = founded(saga)
    state, keeper = group.launch()[0], set_out(group)
    (path,) = COMPANIES.folder.iterdir()
    whole = path.read_bytes()
    path.write_text("{")
    assert "is damaged" in played(keeper, open_hoard, leave).settle().trouble
    assert str(path) in next(iter(find(CompaniesMenu(state), "unreadable").items())).words
    path.write_bytes(whole)
    assert settle_missed_endings() and len(group.town().visit.company.wins) == 1


def test_a_game_is_taken_to_another_machine_finished_and_brought_back(
    saga, own_home, tmp_path, monkeypatch, capsys
):
    group, file = founded(saga), str(tmp_path / "ours.company")
    left_at_home = played(set_out(group), open_hoard).path
    assert main(["company", "export", "the lantern company", "--out", file]) == 0
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path / "elsewhere"))
    assert main(["company", "import", file]) == 0
    request = group.launch()[1]
    assert isinstance(request, LoadGame)
    played(heroes.loaded(request.path), leave)
    there = books()
    assert main(["company", "export", companies()[0][0].id, "--out", file]) == 0
    monkeypatch.setenv("LANTERNFALL_HOME", str(own_home))
    assert main(["company", "import", file]) == 1 and "Add --replace" in capsys.readouterr().err
    assert main(["company", "import", file, "--replace"]) == 0 and len(list(exports_folder().iterdir())) == 1
    assert books() == there == (1320, 1, 1, 3, 0) and group.town().visit.progress.next.id == "second"
    played(heroes.loaded(left_at_home), leave)
    assert books() == there
    assert main(["company", "list"]) == 0 and "Back from The Cellar" in capsys.readouterr().out


def test_an_old_export_cannot_multiply_gear(saga):
    group = founded(saga)
    win_cellar(group)
    inn = choose(group.town(), "inn")
    file, before, leaver = export_company(inn.visit.id), books(), inn.visit.ledger.living[0]
    choose(inn, "recruits", ("hire", "elf"))
    choose(choose(inn, leaver.id, "part"), "yes")
    with pytest.raises(Refused, match="Take them back"):
        import_company(file, replace=True)
    inn.refresh(), choose(inn, "recruits", ("join", leaver.id))
    import_company(file, replace=True)
    assert books() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "is not a company’s file"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "needs a newer Lanternfall"),
        (lambda text: text.replace('"purse": ', '"purse": -'), "company.purse"),
        (lambda text: text.replace('"save": ""', '"save": "AAAA"'), "saved game cannot be read"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(own_home, tmp_path, capsys, spoil, cause):
    (file := tmp_path / "bad.company").write_text(
        spoil((FIXTURE / "exports" / "lantern.company").read_text("utf-8")), "utf-8"
    )
    assert main(["company", "import", str(file)]) == 1
    said = capsys.readouterr().err
    assert (
        cause in said
        and str(file) in said
        and not stored(own_home)
        and not list(own_home.rglob("*.lanternfall"))
    )
