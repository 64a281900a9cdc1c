"""What Windows does differently, imitated here."""

import errno
import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import shell_commands
from game.bots import workers
from game.cli import main, safe_stdio
from game.storage import files, mods
from tests.support.packs import write_mod


@pytest.fixture
def windows(monkeypatch):
    for module in (safe_stdio, shell_commands):
        monkeypatch.setattr(module, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    monkeypatch.setattr(files, "IN_USE_SECONDS", 2)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)


def test_new_prints_utf_8_commands_that_cmd_takes(windows, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    monkeypatch.chdir(tmp_path)
    assert main(["new", "my 洞"]) == 0
    assert 'lanternfall check "my 洞"' in pipe.buffer.getvalue().decode()


def test_a_download_names_itself_in_full(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/games/lanternfall")
    main(["new", str(tmp_path / "mine")])
    assert "/games/lanternfall check" in capsys.readouterr().out
    assert '"/games/lanternfall"' in next(tmp_path.glob("mine/*.tiled-project")).read_text()


def test_a_closed_pipe_is_no_fault(windows, monkeypatch, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Closed())
    assert (main(["rules"]), capsys.readouterr().err) == (0, "")


def test_a_file_that_is_being_read_is_replaced_once_it_is_let_go(windows, monkeypatch, tmp_path):
    refusals, replace = [PermissionError()] * 3, Path.replace

    def grudging(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", grudging)
    files.write_atomically(tmp_path / "settings.json", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["new"]


def test_a_mod_is_installed_replaced_and_removed_while_a_virus_scanner_reads_it(
    windows, monkeypatch, tmp_path
):
    in_use, replace = cycle([True, False]), Path.replace

    def grudging(path, target):
        if next(in_use):
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", grudging)
    monkeypatch.setattr(Path, "rename", grudging)
    pack = write_mod(tmp_path / "stout", "monsters: {goblin: {extends: goblin, stamina: 20}}", id="stout")
    assert [mods.install(pack, replace=again).id for again in (False, True)] == ["stout", "stout"]
    mods.remove("stout")
    assert mods.installed_mods()[0] == []


def test_any_number_of_jobs_plays_every_seed(monkeypatch):
    def pool(most, *_):
        if most > 61:
            raise ValueError("max_workers must be <= 61")
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers, "_content", None, raising=False)
    assert list(workers.play_seeds(lambda _, seed: seed, range(100), None, None, jobs=99)) == [*range(100)]
