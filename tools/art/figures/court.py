"""The monsters of The Long Dance: bones, in their best clothes."""

from dataclasses import replace

from tools.art.figures.beast import beast_poses
from tools.art.figures.biped import Biped, poses
from tools.art.figures.frames import Cells, PoseFrame, cells_of, dead_pose, moved
from tools.art.figures.grid_files import grids

Poses = dict[str, PoseFrame]
MASK_ROWS = range(7, 13)
UNMASKED = ("vUu", "Jj1")
SKULL = str.maketrans("YySsKRv", "IiIiEki")


def monsters() -> dict[str, Poses]:
    body = grids("court/monsters")

    def beast(name: str, legs: int, recolour: tuple[str, str] = ("", "")) -> Poses:
        return beast_poses(body[name], legs, dead=body[f"{name}_dead"], recolour=recolour)

    def held(name: str) -> Cells:
        return moved(cells_of(body[name]), -(len(body[name][0]) // 2), 1 - len(body[name]))

    def guest(name: str, sleeve: str, weapon: str) -> Biped:
        return Biped(body[name], sleeve, "Ii", 4, 1, weapon=held(weapon), rest=((1, 4), (4, 2)))

    footman, beau = guest("footman", "Rr", "candlestick"), guest("old_beau", "Jj", "cane")
    hostess = Biped(body["hostess"], "Ii", "Ii", 1, 1, weapon=held("fan"), rest=((5, 2), (6, -1)))
    bared = [row.translate(SKULL) if y in MASK_ROWS else row for y, row in enumerate(body["hostess"])]
    return {
        "footman": poses(footman),
        "footman~2": poses(replace(footman, sleeve="Bb", recolour=("Rrq", "Bbn"))),
        "waltzer": beast("waltzer", 2),
        "waltzer~2": beast("waltzer", 2, ("vUu", "IYy")),
        "marble_muse": beast("marble_muse", 2),
        "duellist": poses(guest("duellist", "Bb", "smallsword")),
        "cheval_glass": beast("cheval_glass", 3),
        "reflection": poses(Biped(body["reflection"], "XB", "XB")) | dead_pose(body["reflection_dead"]),
        "chaperone": beast("chaperone", 3),
        "fiddler": beast("fiddler", 3),
        "old_beau": poses(beau),
        "old_beau~2": poses(replace(beau, sleeve="Mm", recolour=("Jj", "Mm"))),
        "polisher": poses(guest("polisher", "Oo", "mop")),
        "blancmange": beast("blancmange", 3),
        "cupid": beast("cupid", 1),
        "hostess": poses(hostess) | dead_pose(body["hostess_dead"]),
        "hostess_unmasked": poses(replace(hostess, body=bared, recolour=UNMASKED))
        | dead_pose(body["hostess_dead"], UNMASKED),
        "gentleman_in_black": poses(
            Biped(body["gentleman_in_black"], "32", "Ii", 4, 1, rest=((1, 5), (1, 5)))
        ),
        "coachman": poses(Biped(body["coachman"], "LM", rest=((2, 3), (2, 2)))),
    }
