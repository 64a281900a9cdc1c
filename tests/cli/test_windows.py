"""What Windows does differently, imitated here."""

import errno
import io
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import shell_commands
from game.cli import main, safe_stdio
from game.storage import files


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
