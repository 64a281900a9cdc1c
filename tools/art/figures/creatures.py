"""Creatures that any adventure may use: oozes, a troll, a shadow, a mimic, a hound and a lich."""

from tools.art.figures.beast import beast_poses
from tools.art.figures.biped import Biped, poses
from tools.art.figures.frames import PoseFrame, cells_of, dead_pose, moved
from tools.art.figures.grid_files import grids


def monsters() -> dict[str, dict[str, PoseFrame]]:
    body = grids("creatures")

    staff = moved(cells_of(body["staff"]), -3, -10)
    lich = Biped(body["lich"], "Bb", "Ii", 2, weapon=staff, rest=((3, 2), (5, 1)))
    unbound = Biped(body["lich_unbound"], "II", "TT", 4, 1, rest=((5, -4), (5, -4)))
    shadow = Biped(body["shadow"], "bn", "bn", 4, rest=((4, 3), (4, 1)))
    return {
        "ooze": beast_poses(body["ooze"], 2, body["ooze_strike"], body["ooze_dead"]),
        "small_ooze": beast_poses(body["small_ooze"], 2, dead=body["small_ooze_dead"]),
        "troll": poses(Biped(body["troll"], "LM", "LM", 4, 3, rest=((3, 8), (4, 7)))),
        "shadow": poses(shadow) | dead_pose(body["ooze_dead"], ("MLmiIy", "1nn111")),
        "mimic": beast_poses(body["mimic"], 6, body["mimic_strike"], body["mimic_dead"]),
        "hound": beast_poses(body["hound"], 3, body["hound_strike"]),
        "lich": poses(lich) | dead_pose(body["lich_dead"]),
        "lich_unbound": poses(unbound) | dead_pose(body["lich_dead"], ("Bbn", "321")),
    }
