import json
import os
import shutil
import subprocess
import sys
import threading

import pytest

from game.cli import main
from tests.support.packs import CASES


def lanternfall(*args, folder, **environment):
    """As a user runs it: a new process, in another folder, with no display."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    env = {key: value for key, value in os.environ.items() if key not in screens}
    env |= {"LANTERNFALL_HOME": str(folder), **environment}
    command = [sys.executable, "-m", "game", *map(str, args)]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, input="")


def test_sim_prints_one_json_object_with_one_digest_for_any_jobs(tmp_path):
    sim = ("sim", CASES / "crypt", "--runs", 4, "--seed", 3, "--party", "gravedigger,elf", "--json")
    one = json.loads(lanternfall(*sim, folder=tmp_path, PYTHONHASHSEED="1").stdout)
    two = json.loads(lanternfall(*sim, "--jobs", 2, folder=tmp_path, PYTHONHASHSEED="2").stdout)
    assert one == two
    assert (one["runs"], one["won"], one["lost"], one["stuck"], one["errors"]) == (4, 4, 0, 0, 0)
    assert one["areas"] == {"Porch": 4, "Vault": 4}
    assert one["fired"] == {}


def test_sim_does_not_fork_beside_a_thread_and_plays_the_same_games(capsys, monkeypatch):
    sim, done = ["sim", str(CASES / "crypt"), "--runs", "2", "--json"], threading.Event()
    assert main(sim) == 0
    alone = capsys.readouterr().out
    monkeypatch.delattr(os, "fork", raising=False)
    threading.Thread(target=done.wait).start()
    try:
        assert main([*sim, "--jobs", "2"]) == 0
    finally:
        done.set()
    assert capsys.readouterr().out == alone


def test_another_seed_gives_another_digest(capsys):
    digests = set()
    for seed in ("1", "2"):
        assert main(["sim", str(CASES / "crypt"), "--runs", "1", "--seed", seed, "--json"]) == 0
        digests.add(json.loads(capsys.readouterr().out)["digest"])
    assert len(digests) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_a_plain_message(tmp_path):
    run = lanternfall(folder=tmp_path)
    assert run.returncode == 1
    assert "display" in run.stderr
    assert "Traceback" not in run.stderr
    assert run.stdout == ""


def test_text_mode_needs_no_display_and_quits_at_the_end_of_input(tmp_path):
    run = lanternfall("play", "well", "--text", "--party", "Dwarf, wizard", folder=tmp_path)
    assert (run.returncode, run.stderr) == (0, "")
    assert "Bottom of the well" in run.stdout


@pytest.mark.parametrize("command", [["play"], ["sim", "--runs", "1"]])
@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["well", "--party", "dwarf,wizzard"], "Did you mean 'wizard'?"),
        (["well", "--party", ""], "1 to 6 heroes, not 0"),
        (["well", "--party", ",".join(["elf"] * 7)], "1 to 6 heroes, not 7"),
        (["wel"], "Did you mean 'well'?"),
        (["well", "--ruleset", "af"], "Did you mean 'aff'?"),
        (["well", "--mod", "nowhere"], "nowhere"),
    ],
)
def test_unknown_names_are_faults_with_a_cause(capsys, command, args, says):
    assert main([*command, *args]) == 1
    assert says in capsys.readouterr().err


def test_a_faulty_file_is_named_with_its_line(tmp_path, capsys):
    pack = shutil.copytree(CASES / "crypt", tmp_path / "crypt")
    monsters = pack / "monsters.yaml"
    monsters.write_text(monsters.read_text().replace("weapon: fangs", "weapon: fang"))
    line = monsters.read_text().splitlines().index("    weapon: fang") + 1
    assert main(["play", str(pack)]) == 1
    error = capsys.readouterr().err
    assert f"monsters.yaml:{line}: error:" in error
    assert "Did you mean 'fangs'?" in error


@pytest.mark.parametrize(
    "args", [["dance"], ["sim", "well"], ["sim", "well", "--runs", "0"], ["play", "--seed", "seven"]]
)
def test_wrong_usage_exits_with_2(args):
    with pytest.raises(SystemExit) as stopped:
        main(args)
    assert stopped.value.code == 2
