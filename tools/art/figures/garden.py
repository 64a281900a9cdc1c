"""The monsters of The Drowned Garden. Each has some red, yellow or white, so that it reads against leaves."""

from dataclasses import replace

from tools.art.figures.beast import beast_poses
from tools.art.figures.biped import Biped, poses
from tools.art.figures.frames import PoseFrame, cells_of, dead_pose, moved
from tools.art.figures.grid_files import grids

Poses = dict[str, PoseFrame]
SEASONS = {"": ("", ""), "_summer": ("L", "Y"), "_autumn": ("LMm", "Ooq")}


def monsters() -> dict[str, Poses]:
    body = grids("garden/monsters")

    def beast(name: str, legs: int, recolour: tuple[str, str] = ("", "")) -> Poses:
        return beast_poses(body[name], legs, dead=body.get(f"{name}_dead"), recolour=recolour)

    can = moved(cells_of(body["small_can"]), 0, -2)
    frog = Biped(body["under_gardener"], "LM", "LM", 3, weapon=can, rest=((2, 3), (2, 2)))
    potted = body["pot_hat"] + body["under_gardener"][len(body["pot_hat"]) :]
    scythe = moved(cells_of(body["scythe"]), -1, -15)
    gardener = Biped(body["gardener"], "Ww", "VW", 4, 3, weapon=scythe, rest=((5, 7), (6, 4)))

    return {
        "madcap": beast("madcap", 2),
        "madcap~2": beast("madcap", 2, ("Rrq", "Bbn")),
        "bean_spinner": beast("bean_spinner", 4),
        "bean_spinner~2": beast("bean_spinner", 4, ("LMmY", "Yywd")),
        "lobworm": beast("lobworm", 4),
        "half_worm": beast("half_worm", 3),
        "midges": beast("midges", 1),
        "ditch_pike": beast("ditch_pike", 3),
        "spark_eel": beast("spark_eel", 4),
        "under_gardener": poses(frog),
        "under_gardener~2": poses(replace(frog, body=potted, recolour=("bBn", "wWd"))),
        "prize_marrow": beast("prize_marrow", 2),
        "bolter": beast("bolter", 2),
        "bolter~2": beast("bolter", 2, ("LMmI", "RrqS")),
        "sprout": beast("sprout", 2),
        "pitcher": beast("pitcher", 2),
        "compost_heap": beast("compost_heap", 3),
        "seedswoman": beast("seedswoman", 2),
        "hodge": poses(Biped(body["hodge"], "Bb", rest=((4, 1), (4, 0)))),
    } | {
        f"gardener{season}": poses(replace(gardener, recolour=leaves))
        | dead_pose(body["gardener_dead"], leaves)
        for season, leaves in SEASONS.items()
    }
