"""docs/changing-a-room.md, followed as a reader would, gives examples/icehouse."""

import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.cli import main

PROJECT = Path(__file__).parents[2]
EXAMPLE = PROJECT / "examples" / "icehouse"
PAGE = (PROJECT / "docs" / "changing-a-room.md").read_text("utf-8")
ROOM = "maps/well/11-necromancers-room.tmx"


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", PAGE)


COMMANDS = {words[1]: words[1:] for words in map(shlex.split, blocks("sh"))}


def objects_in(room):
    return sorted(
        (each.get("id"), each.get("name"), {p.get("name"): p.get("value") for p in each.iter("property")})
        for each in ElementTree.parse(room).iter("object")
    )


def change_in_tiled(room):
    tree = ElementTree.parse(room)
    for group in tree.iter("objectgroup"):
        group[:] = [each for each in group if each.get("name") not in ("Brazier", "Zombie guard")]
    for name, field, value in re.findall(r"(?m)^\| (.+?) \| `?(\w+)`? \| `(.+)` \|$", PAGE):
        for each in tree.findall(f'.//object[@name="{name}"]'):
            if field == "Name":
                each.set("name", value)
            for held in each.findall(f'.//property[@name="{field}"]'):
                held.set("value", value)
    tree.write(room)


@pytest.fixture
def followed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(COMMANDS["new"]) == 0
    pack = Path("icehouse")
    (pack / "hag.yaml").write_text((EXAMPLE / "hag.yaml").read_text("utf-8"), "utf-8")
    change_in_tiled(pack / ROOM)
    capsys.readouterr()
    return pack


def test_its_steps_and_code_blocks_are_the_example(followed):
    assert (
        (followed / "pack.yaml").read_text("utf-8")
        == (EXAMPLE / "pack.yaml").read_text("utf-8")
        == blocks("yaml")[0]
    )
    assert objects_in(followed / ROOM) == objects_in(EXAMPLE / ROOM)


def test_check_says_what_the_page_shows(followed, capsys):
    assert (main(COMMANDS["check"]), capsys.readouterr().out) == (0, *blocks("text"))


@pytest.mark.parametrize(
    ("name", "area", "monster"),
    [("icehouse", "11 Ice house", "Rime Hag"), ("lighthouse", "Lamp room", "Lamp moth")],
)
def test_each_example_has_no_warning_and_is_won(capsys, name, area, monster):
    pack = str(PROJECT / "examples" / name)
    assert main(["check", pack, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["problems"] == []
    assert monster in {each["name"] for each in found["monsters"].values()}
    assert main(["sim", pack, "--runs", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["won"], report["areas"][area]) == (1, 1)
