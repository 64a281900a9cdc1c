"""What `check` says of features that move, and of pressure plates."""

import pytest

from game.validation.check import check
from tests.support.packs import write_pack

LEGEND = {
    "f": {"class": "feature", "scene": "f"},
    "B": {"class": "feature", "solid": True, "name": "Boulder"},
    "S": {"class": "feature", "solid": True, "name": "Boulder", "stop_scene": "win"},
    "*": {"class": "marker", "name": "far"},
    "P": {"class": "trap", "scene": "win", "leave_scene": "f"},
    "T": {"class": "trap", "scene": "ask", "monsters": True},
    "W": {"class": "feature", "scene": "win"},
    "g": {"class": "monster", "monster": "goblin"},
}


def said(tmp_path, plan, effect):
    yaml = f"scenes: {{f: {{do: [{effect}]}}, win: {{do: [{{set: won}}]}}, ask: {{choices: [{{say: Yes}}]}}}}"
    pack = write_pack(tmp_path, plan, LEGEND, yaml, adventure={"goal": {"won": "Win"}})
    return " ".join(str(each) for each in check(pack).problems if "nothing uses" not in str(each))


@pytest.mark.parametrize(
    ("plan", "effect", "words"),
    [
        ("#######\n#@fWB>#\n#######", "{push: 1, who: Boulder}", "cannot follow where a moved thing stops"),
        ("#######\n#@fB.W#\n#.....#\n#.>...#\n#######", "{launch: Boulder, toward: south}", ""),
        ("#######\n#@fB..#\n#W...##\n####.##\n####.>#\n#######", "{launch: Boulder, toward: west}", ""),
        (
            "#######\n#@fWB.#\n#.....#\n####.##\n####.>#\n#######",
            "{launch: Boulder, toward: south}",
            "whether it stops in the way",
        ),
        ("#######\n#@fS.>#\n#.....#\n#######", "{launch: Boulder, toward: west}", "cannot tell"),
        ("######\n#@P.>#\n######", "{unset: won}", "whether the plate is kept down"),
        ("######\n#@P.>#\n######", "{tell: Click.}", ""),
        ("########\n#@fBW#*>#\n#....####\n########", "{move: far, who: Boulder}", "exit cannot be reached"),
        ("#######\n#@fWg>#\n#######", "{launch: goblin}", "goblin"),
        ("#######\n#@fWT>#\n#######", "{tell: Click.}", "only a hero will spring this trap"),
    ],
)
def test_check_says_what_hangs_on_something_that_moves(tmp_path, plan, effect, words):
    report = said(tmp_path, plan, effect)
    assert words in report if words else not report
