"""The report of `sim`."""

import json
import sys

import pygame as pg
import pytest

from game.cli import main
from tests.support.packs import write_pack

LEGEND = {
    "^": [{"class": "trap", "scene": "spikes"}, {"class": "area", "name": "Passage"}],
    "m": {"class": "monster", "monster": "doom", "behaviour": "guard"},
    "a": {"class": "area", "name": "Lair"},
}
YAML = """
    scenes: {spikes: {do: {damage: 3}}}
    weapons: {maw: {name: Maw, damage: 50 50 50 50 50 50}}
    monsters: {doom: {name: Doom, skill: 40, stamina: 99, weapon: maw, speed: 0}}"""


@pytest.fixture
def sim(capsys, tmp_path):
    def run(plan, *options):
        walled = "\n".join(["#" * (len(plan) + 2), f"#{plan}#", "#" * (len(plan) + 2)])
        assert main(["sim", str(write_pack(tmp_path, walled, LEGEND, YAML)), *map(str, options)]) == 0
        return capsys.readouterr()

    return run


def test_losses_are_put_down_to_their_area_and_cause(sim):
    options = ("--runs", 2, "--party", "wizard", "--bot", "reckless")
    report = json.loads(sim("@^a" + "." * 24 + "ma>", *options, "--json").out)
    assert report["by_cause"] == {
        "Doom": {"stamina": 100, "fell": 0, "died": 2},
        "Traps and hazards": {"stamina": 6, "fell": 0, "died": 0},
    }
    assert list(report["by_area"].items()) == list(
        zip(("Lair", "Passage"), report["by_cause"].values(), strict=True)
    )
    rows = [line.split() for line in sim("@^a" + "." * 24 + "ma>", *options).out.splitlines()]
    assert ["1", "2", "0%", "0%", "to", "66%", "wizard"] in rows
    assert ["Doom", "2", "0", "50.0", "#" * 20] in rows


def test_each_size_of_party(sim):
    report = json.loads(sim("@.......>", "--runs", 2, "--sizes", "--party", "elf", "--json").out)
    assert [(len(set(row["party"])), row["party"][0], row["won"]) for row in report["parties"]] == [
        (size, "elf", 2) for size in range(1, 7)
    ]
    assert (report["runs"], report["won"]) == (12, 12)


def test_the_heat_map_glows_only_if_someone_was_hurt(sim, tmp_path):
    def glowing(plan):
        sim(plan, "--runs", 1, "--party", "dwarf", "--heat-map", tmp_path / "heat.png")
        pixels = pg.surfarray.array3d(pg.image.load(tmp_path / "heat.png"))
        return ((pixels[..., 0] > 230) & (pixels[..., 1] > 218) & (pixels[..., 2] < 165)).sum()

    assert (glowing("@...>"), glowing("@.^.>") > 1500) == (0, True)


def test_the_progress_bar_shows_only_on_a_terminal(sim, monkeypatch):
    assert sim("@>", "--runs", 2).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    printed = sim("@>", "--runs", 2, "--json")
    assert f"[{'#' * 15}{' ' * 15}] 1 of 2 games" in printed.err
    assert json.loads(printed.out)["runs"] == 2
