"""docs/modding.md, followed as a reader would."""

import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.cli import main
from game.cli.arguments import parser
from tests.support.pack_editing import edit

PAGE = (Path(__file__).parents[2] / "docs" / "modding.md").read_text("utf-8")
CELLS = {"area": (25, 22), "monster": (27, 20), "light": (24, 19), "door": (19, 23)}


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", PAGE)


COMMANDS = {words[1]: words[1:] for words in map(shlex.split, blocks("sh"))}


def change_in_tiled(path):
    tree = ElementTree.parse(path)
    rows = [row.rstrip(",").split(",") for row in tree.find("layer/data").text.split()]
    for y in range(19, 26):
        rows[y][21:30] = "1" * 9
    rows[23][18:21], rows[23][24:27] = "111", "222"
    tree.find("layer/data").text = ",".join(gid for row in rows for gid in row)
    things = tree.find('objectgroup[@name="Things"]')
    for template, field, value in re.findall(
        r"(?m)^\|(?: `(\w+)\.tx`.*?)? \|(?: `?(\w+)`?)? \|(?: `(.+)`)? \|$", PAGE
    ):
        if template:
            x, y = (str(16 * each + 8) for each in CELLS[template])
            placed = ElementTree.SubElement(
                things, "object", template=f"../../templates/{template}.tx", x=x, y=y
            )
            placed.attrib.update({"width": "144", "height": "112"} if template == "area" else {})
            properties = ElementTree.SubElement(placed, "properties")
        if field == "Name":
            placed.set("name", value)
        elif field:
            ElementTree.SubElement(properties, "property", name=field, value=value)
    tree.write(path)


@pytest.fixture
def followed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(COMMANDS["new"]) == 0
    pack = Path("cellars")
    (pack / "hag.yaml").write_text(*blocks("yaml"), "utf-8")
    change_in_tiled(pack / "maps/own/cellar.tmx")
    capsys.readouterr()
    return pack


def test_the_painted_room_is_walled_and_played(followed, capsys):
    assert main([*COMMANDS["check"], "--json"]) == 0
    assert "#......m..#" in "\n".join(json.loads(capsys.readouterr().out)["plan"])
    assert main(["sim", "cellars", "--runs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["areas"]["Ice house"] == 1


def test_check_says_what_the_page_shows(followed, capsys):
    sound, faulty = blocks("text")
    assert (main(COMMANDS["check"]), capsys.readouterr().out) == (0, sound)
    edit(followed / "hag.yaml", "stamina:", "stamnia:")
    edit(followed / "hag.yaml", "[frostbite]", "[frostbit]")
    assert (main(COMMANDS["check"]), capsys.readouterr().out) == (1, faulty)
    (followed / "hag.yaml").write_text(*blocks("yaml"), "utf-8")
    edit(followed / "monsters.yaml", "[cellar_key]", "[]")
    assert main(COMMANDS["check"]) == 1
    assert "nothing gives 'cellar_key'" in capsys.readouterr().out


def test_its_other_commands_are_well_formed():
    assert COMMANDS.keys() == {"new", "check", "play", "sim", "odds", "map"}
    assert all(parser().parse_args(words).run for words in COMMANDS.values())
    assert main(COMMANDS["odds"]) == 0
