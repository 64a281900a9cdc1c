"""Commands whose input or output is closed or full, and commands that are told to stop."""

import os
import shutil
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from game import load
from game.cli import main
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import list_saves
from tests.support.packs import CASES
from tests.support.saving import autosaved

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and signals")
CRYPT = str(CASES / "crypt")
TEXT = f"play {CRYPT} --text --party dwarf --seed 1"
COMMANDS = [
    "--help",
    "--version",
    "rules --json",
    "odds --hero dwarf --foe goblin",
    f"check {CRYPT}",
    f"sim {CRYPT} --runs 1",
    f"map {CRYPT} --out map.png",
    "new mine",
    "replay nothing --json",
    TEXT,
]
ROOT = Path(__file__).parents[2]


def shell(words, redirection):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", sys.executable, "-m", "game", *words.split()]
    return subprocess.run(command, input="1\n", capture_output=True, text=True, timeout=60, cwd=ROOT)


@pytest.mark.parametrize("words", COMMANDS, ids=lambda words: words.split()[0])
@pytest.mark.parametrize("stdout", ["full", "closed"])
def test_output_that_cannot_be_written_is_an_error(tmp_path, monkeypatch, capsys, words, stdout):
    monkeypatch.chdir(tmp_path)
    with Path("/dev/full").open("w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full if stdout == "full" else None)
        assert main(words.split()) == 1
    assert "error: the output could not be written" in capsys.readouterr().err


@pytest.mark.parametrize("words", COMMANDS[2:], ids=lambda words: words.split()[0])
def test_a_reader_that_has_gone_changes_no_status(tmp_path, monkeypatch, capsys, words):
    monkeypatch.chdir(tmp_path)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main(words.split()) == words.startswith("replay")
    assert "output" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("redirection", "status", "said", "saves"),
    [
        (">/dev/full", 1, "error: the output could not be written (No space left on device).\n", 1),
        ("<&-", 1, "error: There is nothing to read your choices from: standard input is closed.\n", 0),
        ("0>/dev/null", 0, "", 1),
        ("2>&-", 0, "", 1),
    ],
)
def test_text_mode_says_one_line_and_keeps_its_game(redirection, status, said, saves):
    ran = shell(TEXT, redirection)
    assert (ran.returncode, ran.stderr, len(list_saves()[0])) == (status, said, saves)


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_an_error_that_cannot_be_told_keeps_its_status_and_stays_out_of_the_output(redirection):
    ran = shell("sim nowhere --runs 1", redirection)
    assert (ran.returncode, ran.stdout) == (1, "")


def test_a_map_drawn_to_a_full_disk_is_one_error():
    ran = shell(f"map {CRYPT} --out /dev/full", "")
    assert ran.returncode == 1
    assert ran.stderr == "error: /dev/full could not be written (No space left on device).\n"


def test_a_story_goes_down_a_named_pipe_and_does_not_replace_it(tmp_path):
    save = autosaved(load(CRYPT), 2).path
    os.mkfifo(pipe := tmp_path / "story")
    with (tmp_path / "read").open("wb") as read, subprocess.Popen(["cat", pipe], stdout=read) as reader:
        try:
            assert main(["replay", str(save), "--html", str(pipe)]) == 0
            assert pipe.is_fifo() and reader.wait(60) == 0
        finally:
            reader.kill()
    assert b"</html>" in (tmp_path / "read").read_bytes()


@pytest.fixture
def running(tmp_path):
    """Starts a command on the crypt as a zip, which is unpacked into `tmp_path / "temp"`."""
    archive = shutil.make_archive(tmp_path / "crypt", "zip", CRYPT)
    (tmp_path / "temp").mkdir()
    environment = os.environ | {"TMPDIR": str(tmp_path / "temp"), "SDL_VIDEODRIVER": "dummy"}
    started = []

    def start(command, options):
        words = [sys.executable, "-m", "game", command, archive, *options.split()]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        # The game would inherit an ignored SIGHUP from tests that are run under `nohup`.
        hear_hang_up = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL) if os.name == "posix" else None
        started.append(
            subprocess.Popen(words, text=True, cwd=ROOT, env=environment, preexec_fn=hear_hang_up, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_saves_a_game_in_the_terminal_and_leaves_no_files(running, tmp_path, name):
    game = running("play", "--text --party dwarf --seed 1")
    game.stdin.write("1\n")
    game.stdin.flush()
    said = ""
    while said.count("Choice: ") < 2:
        said += game.stdout.read(1) or pytest.fail(game.stderr.read())
    assert list((tmp_path / "temp").iterdir())
    game.send_signal(signal.Signals[name])
    assert game.wait(60) == 128 + signal.Signals[name]
    assert "Your game is saved" in game.stdout.read() and not game.stderr.read()
    assert read_save(list_saves()[0][0].path).record.actions
    assert not list((tmp_path / "temp").iterdir())


@pytest.mark.parametrize(
    ("command", "options", "name"),
    [("play", "--party dwarf", "SIGHUP"), ("sim", "--runs 100000 --record {temp}/../kept", "SIGTERM")],
)
def test_a_signal_ends_the_window_or_the_bots_and_leaves_no_files(running, tmp_path, command, options, name):
    process = running(command, options.format(temp=tmp_path / "temp"))
    wait_for(lambda: list_saves()[0] or list(tmp_path.glob("kept/*")))
    process.send_signal(signal.Signals[name])
    process.wait(60)
    assert "Traceback" not in process.stderr.read()
    assert not list((tmp_path / "temp").iterdir())
