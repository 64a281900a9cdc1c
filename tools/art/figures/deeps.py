"""The creatures that the magic items of The Deeps call up."""

from tools.art.figures.biped import Biped, poses
from tools.art.figures.frames import PoseFrame, cells_of, moved
from tools.art.figures.grid_files import grids


def monsters() -> dict[str, dict[str, PoseFrame]]:
    body = grids("deeps/monsters")
    pike = moved(cells_of(body["tin_pike"]), -2, -9)
    return {"tin_guardsman": poses(Biped(body["tin_guardsman"], "Rr", weapon=pike, rest=((1, 4), (2, 2))))}
