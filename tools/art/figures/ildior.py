"""The people, monsters and beasts of Fortress Ildior."""

from dataclasses import replace

from tools.art.figures.beast import beast_poses
from tools.art.figures.biped import Biped, poses
from tools.art.figures.demon import burnt_demon_poses, demon_poses
from tools.art.figures.frames import Cells, PoseFrame, cells_of, grounded, moved
from tools.art.figures.grid_files import grids
from tools.art.figures.items import held
from tools.art.figures.swarm import swarm_poses

# Where the hands rest: off, then main.
ARMED = ((2, 3), (4, 2))
HANGING = ((1, 4), (1, 4))
WELCOMING = ((4, 1), (4, 1))
GROPING = ((2, 5), (5, 2))


def _gear(name: str, x: int, y: int) -> Cells:
    """Returns a piece of gear that is held at (x, y) of its grid."""
    return moved(cells_of(grids("ildior/gear")[name]), -x, -y)


def _people() -> dict[str, Biped]:
    body = grids("ildior/people")

    def armed(name: str, sleeve: str, weapon: Cells, legs: int = 3) -> Biped:
        return Biped(body[name], sleeve, legs=legs, weapon=weapon, rest=ARMED)

    def meek(name: str, sleeve: str, skin: str = "Ss", legs: int = 3) -> Biped:
        return Biped(body[name], sleeve, skin, legs, rest=HANGING)

    return {
        "pedlar": Biped(body["pedlar"], "Oo", rest=((0, 3), (3, 0))),
        "beekeeper": armed("beekeeper", "Ii", _gear("stick", 1, 1), 2),
        "stray_child": Biped(body["stray_child"], "Bb", legs=2, rest=((1, 2), (1, 2)), recolour=("Ii", "Bb")),
        "press_sergeant": armed("press_sergeant", "Rr", _gear("whip", 1, 5)),
        "press_ganger": armed("press_ganger", "Ss", _gear("cosh", 1, 5)),
        "press_ganger~2": armed("press_ganger~2", "Ss", held("club")),
        "ildior_guard": armed("ildior_guard", "xz", _gear("halberd", 2, 13)),
        "ildior_guard~2": armed("ildior_guard~2", "xz", _gear("halberd", 2, 13)),
        "guard_captain": armed("guard_captain", "Xx", held("sword")),
        "conscript": armed("conscript", "i4", _gear("pitchfork", 2, 9)),
        "conscript~2": meek("conscript~2", "i4", "VW"),
        "deaf_conscript": Biped(body["deaf_conscript"], "ww", "ww", arm_width=0),  # in the stocks
        "laundress": armed("laundress", "Ss", _gear("paddle", 1, 6), 2),
        "keep_cook": armed("keep_cook", "Ii", _gear("pan", 2, 7), 2),
        "dwarf_smith": armed("dwarf_smith", "Ss", _gear("hammer", 2, 6), 2),
        "steward": armed("steward", "Mm", _gear("quill", 0, 4), 2),
        "officer": armed("officer", "Rr", _gear("goblet", 2, 4)),
        "embalmer": replace(armed("embalmer", "32", _gear("hook", 1, 7), 2), skin="Ww"),
        "villager": meek("villager", "Mm"),
        "villager~2": meek("villager~2", "Ii", legs=2),
        "villager~3": armed("villager~3", "Ww", _gear("stick", 1, 1)),
        "midwife": Biped(body["midwife"], "Rr", legs=2, rest=((2, 3), (2, 3))),
        "wolfsart": meek("wolfsart", "Ss", legs=4),
        "vornthrave": Biped(body["vornthrave"], "32", legs=2, rest=WELCOMING),
    }


def _horrors() -> dict[str, Biped]:
    body = grids("ildior/horrors")
    orc = Biped(body["orc_envoy"], "LM", "LM", weapon=_gear("truce_flag", 0, 11), rest=ARMED)
    soldier = Biped(body["host_soldier"], "32", "Hh", weapon=held("spear"), rest=ARMED)
    return {
        "orc_envoy": orc,
        "orc_envoy~2": replace(orc, body=body["orc_envoy~2"], weapon=_gear("scimitar", 1, 9)),
        "orc_shaman": replace(orc, body=body["orc_shaman"], weapon=_gear("totem", 2, 10)),
        "orc_champion": Biped(
            body["orc_champion"], "LM", "LM", 4, 3, weapon=held("battle_axe"), rest=((3, 4), (6, 3))
        ),
        "bridge_troll": Biped(
            body["bridge_troll"], "hg", "Hh", 4, 4, weapon=_gear("boulder", 3, 9), rest=((3, 11), (5, 6))
        ),
        "spy_imp": Biped(body["spy_imp"], "Oo", "Oo", arm_width=1, rest=((2, 2), (3, 1))),
        "hollow_armour": Biped(body["hollow_armour"], "xz", "Xx", 4, weapon=held("sword"), rest=ARMED),
        "barrow_wight": Biped(
            body["barrow_wight"], "Mm", "Ii", weapon=_gear("barrow_blade", 2, 9), rest=ARMED
        ),
        "drowned_one": Biped(body["drowned_one"], "Hx", "Hx", rest=GROPING),
        "host_soldier": soldier,
        "host_soldier~2": replace(soldier, body=body["host_soldier~2"], weapon=held("hand_axe")),
    }


def _beasts() -> dict[str, dict[str, PoseFrame]]:
    body = grids("ildior/beasts")
    crow = body["crow"], 2, body["crow_strike"], body["crow_dead"]
    wolf = body["wolf"], 3, body["wolf_strike"]
    return {
        "wizards_crow": beast_poses(body["wizards_crow"], 2, dead=body["crow_dead"]),
        "gibbet_crow": beast_poses(*crow),
        "gibbet_crow~2": beast_poses(*crow, recolour=("zxb", "4Hg")),
        "night_wolf": beast_poses(*wolf, recolour=("345", "zxH")),
        "night_wolf~2": beast_poses(*wolf, recolour=("345Y", "w45E")),
        "war_hound": beast_poses(body["hound"], 3, body["hound_strike"]),
        "drain_leech": beast_poses(body["leech"], dead=body["leech_dead"]),
        "grave_worm": beast_poses(body["worm"], 4, dead=body["worm_burst"]),
        "bone_heap": beast_poses(body["bone_heap"], dead=body["bones_strewn"]),
        "bee_swarm": swarm_poses(),
    }


def monsters() -> dict[str, dict[str, PoseFrame]]:
    drawn = {name: poses(puppet) for name, puppet in (_people() | _horrors()).items()}
    drawn["hollow_armour"]["@dead"] = PoseFrame([grounded(cells_of(grids("ildior/horrors")["armour_heap"]))])
    return drawn | _beasts() | {"night_demon": demon_poses(), "night_demon_burnt": burnt_demon_poses()}
