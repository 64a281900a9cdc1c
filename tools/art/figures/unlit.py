"""The monsters of The Unlit. They are pale, or have something that glows, so that they read in the dark."""

from dataclasses import replace

from tools.art.figures.beast import beast_poses
from tools.art.figures.biped import Biped, poses
from tools.art.figures.frames import PoseFrame, cells_of, dead_pose, moved
from tools.art.figures.grid_files import grids

Poses = dict[str, PoseFrame]
UNVEILED = ("2345Yy", "nbBXPp")


def monsters() -> dict[str, Poses]:
    body = grids("unlit/monsters")

    def beast(name: str, legs: int, recolour: tuple[str, str] = ("", "")) -> Poses:
        dead = body.get(f"{name.partition('~')[0]}_dead")
        return beast_poses(body[name], legs, dead=dead, recolour=recolour)

    pole = moved(cells_of(body["snuffer_pole"]), -1, -11)
    snuffer = Biped(body["snuffer"], "bn", "Hh", 4, 1, weapon=pole, rest=((1, 4), (3, 2)))
    ledger = moved(cells_of(body["keeper_ledger"]), -3, -6)
    keeper = Biped(body["keeper"], "43", "Ii", 4, 3, weapon=ledger, rest=((1, 7), (2, 5)))

    return {
        "snuffer": poses(snuffer),
        "snuffer~2": poses(replace(snuffer, sleeve="rq", recolour=("bnYyo", "rqXxz"))),
        "wick_moth": beast("wick_moth", 1),
        "wick_moth~2": beast_poses(body["wick_moth~2"], 1),
        "shusher": beast("shusher", 3),
        "lurker": beast("lurker", 2),
        "gloom": beast("gloom", 1),
        "echo": beast("echo", 1),
        "doorman": poses(Biped(body["doorman"], "bn", "Ii", 4, 3, rest=((3, 7), (4, 0)))),
        "dust_sheet": beast("dust_sheet", 2),
        "false_lantern": beast("false_lantern", 3),
        "hermit": beast("hermit", 2),
        "moonless_hound": beast("moonless_hound", 4),
        "moonless_hound~2": beast("moonless_hound", 4, ("nbB1T", "ghH2f")),
        "wish_keeper": poses(keeper) | dead_pose(body["keeper_dead"]),
        "wish_keeper_unveiled": poses(replace(keeper, sleeve="Bb", recolour=UNVEILED))
        | dead_pose(body["keeper_dead"], UNVEILED),
        "lamplighter": poses(Biped(body["lamplighter"], "LM", legs=2, rest=((1, 3), (2, 2)))),
    }
