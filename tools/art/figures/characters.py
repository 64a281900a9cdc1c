"""The built-in heroes and The Well's monsters: each one's body, colours and gear."""

from dataclasses import replace

from tools.art.figures.biped import Biped, poses
from tools.art.figures.frames import Cells, PoseFrame, cells_of, grounded, moved
from tools.art.figures.grid_files import grids
from tools.art.figures.hero_likenesses import FOLK
from tools.art.figures.items import held
from tools.art.figures.spider import spider_poses

SLEEVES = {
    "mercenary": "Ww",
    "dwarf": "Mm",
    "elf": "Xx",
    "wizard": "Bb",
    "thief": "32",
    "ranger": "Mm",
    "priest": "Ii",
    "sorcerer": "Rr",
    "default": "Ii",
}
SHORT_LEGGED = {"dwarf", "wizard", "priest"}


def _gear(name: str, x: int, y: int) -> Cells:
    return moved(cells_of(grids("gear")[name]), x, y)


def heroes() -> dict[str, dict[str, PoseFrame]]:
    return {
        name: poses(Biped(body, SLEEVES[name], legs=2 if name in SHORT_LEGGED else 3))
        for name, body in grids("heroes").items()
    } | {name: poses(likeness.puppet()) for name, likeness in FOLK.items()}


def monsters() -> dict[str, dict[str, PoseFrame]]:
    body = grids("monsters")
    goblin = Biped(body["goblin"], "hg", "Hh", weapon=held("rusty_shortsword"), rest=((3, 2), (4, 3)))
    sly = replace(goblin, body=body["goblin_sly"], legs=2)
    puppets = {
        "goblin": replace(goblin, weapon=_gear("knife", -2, -7)),
        "goblin~2": replace(sly, recolour=("wW", "nb"), hat=_gear("crown", 5, -2)),
        "goblin~3": replace(
            sly, recolour=("wW", "mM"), hat=_gear("cap", 3, -2), weapon=_gear("knife", -2, -7)
        ),
        "goblin~4": replace(goblin, body=body["goblin_snout"], legs=2, hat=_gear("helm", 4, -3)),
        "zombie": Biped(body["zombie"], "Mm", "LM", weapon=held("club"), rest=((1, 5), (4, 1))),
        "zombie~2": Biped(body["zombie_shrouded"], "Ii", "hg", weapon=held("club"), rest=((2, 4), (4, 2))),
        "skeleton": Biped(
            body["skeleton"], "II", "ii", 4, 1, weapon=held("rusty_shortsword"), rest=((2, 4), (4, 2))
        ),
        "dwarf_cook": Biped(body["dwarf_cook"], "Ww", legs=2, weapon=_gear("cleaver", 0, -7)),
        "pookie": Biped(body["pookie"], "Rr", legs=2, weapon=_gear("cleaver", 0, -7)),
        "glantie": Biped(body["glantie"], "Ii", legs=2, weapon=_gear("ladle", -2, -8)),
        "necromancer": Biped(
            body["necromancer"], "32", "Hh", 2, weapon=_gear("bone_staff", -2, -11), rest=((3, 1), (5, 1))
        ),
        "ogre": Biped(body["ogre"], "VW", "VW", 4, 4, weapon=held("large_club"), rest=((3, 6), (4, 3))),
        "prisoner": Biped(body["prisoner"], "Ss", legs=4, rest=((3, -2), (3, -1))),
        "ghoul": Biped(body["ghoul"], "iz", "Iq", 4, recolour=("XHhg", "IIiz"), rest=((3, 6), (3, 4))),
        "default": Biped(body["default"], "rq", "Ii", 2, rest=((3, 3), (3, 2))),
    }
    drawn = {name: poses(puppet) for name, puppet in puppets.items()}
    drawn["skeleton"]["@dead"] = PoseFrame([grounded(cells_of(body["skeleton_heap"]))])
    return drawn | {"giant_spider": spider_poses(), "captive": _captive()}


def _captive() -> dict[str, PoseFrame]:
    """Poses a prisoner who hangs by the wrists, so that only his head moves."""
    body = grounded(cells_of(grids("monsters")["captive"]))
    head = {(x, y): key for (x, y), key in body.items() if abs(x) <= 3 and y <= -8}
    trunk = {(x, y): key for (x, y), key in body.items() if (x, y) not in head}
    neck = {(x, -8): "s" for x in range(-2, 3)}
    nods = {"": (0, 0), "@idle": (0, 1), "@strike": (2, 1), "@hurt": (-1, -1), "@dead": (1, 3)}
    return {pose: PoseFrame([neck | trunk | moved(head, *nod)]) for pose, nod in nods.items()}
