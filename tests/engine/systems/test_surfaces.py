"""Surfaces as players meet them: laid, lit, spreading, fading and avoided."""

from tests.support.game_driver import lever

HALL = "#########\n#@F.....#\n#.......#\n#########"
TRAIL = "##########\n#@F#######\n#..mOOOO.#\n##########"


def paint(surface, **more):
    return {"class": "surface", "surface": surface, **more}


MARKER = {"class": "marker", "name": "m"}
LEGEND = {"m": MARKER, "O": paint("oil"), "W": paint("shallow_water"), "X": paint("fire", permanent=True)}
LEGEND |= {"w": paint("web"), "I": paint("ice")}


def showing(table, surface):
    return sorted(cell.x for cell, ids in table.view.chart.surfaces.items() if surface in ids)


def on(surface, monster="goblin"):
    return [paint(surface), {"class": "monster", "monster": monster}]


def test_fire_runs_along_oil_a_cell_a_round_and_then_leaves_smoke_that_clears():
    table = lever("[{surface: fire, at: m}]", plan=TRAIL, legend=LEGEND).step("south")
    assert (showing(table, "fire"), showing(table, "oil")) == ([3], [4, 5, 6, 7])
    assert showing(table.wait(10), "fire") == [3, 4]
    assert "The fire spreads." in table.text
    assert showing(table.wait(10), "fire") == [3, 4, 5]
    assert showing(table.wait(10), "smoke") == [3]
    assert max(cell.x for cell in table.view.visible if cell.y == 2) == 3
    assert not table.wait(70).view.chart.surfaces
    assert table.stamina() == 16
