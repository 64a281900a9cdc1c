"""The monsters of The Goblin Mint. Each is known by the tool of its trade."""

from dataclasses import replace

from tools.art.figures.beast import beast_poses
from tools.art.figures.biped import Biped, flattened, poses
from tools.art.figures.frames import Cells, PoseFrame, cells_of, grounded, moved
from tools.art.figures.grid_files import grids

Poses = dict[str, PoseFrame]


def _gear(name: str, x: int, y: int) -> Cells:
    """Returns a tool that is gripped at (x, y)."""
    return moved(cells_of(grids("mint/gear")[name]), -x, -y)


def _goblins() -> dict[str, Poses]:
    body = grids("mint/monsters")

    def goblin(name: str, tool: Cells, hand: tuple[int, int], legs: int = 3) -> Biped:
        return Biped(body[name], "hg", "Hh", legs, weapon=tool, rest=((2, 2), hand))

    puppets = {
        "coin_clipper": goblin("coin_clipper", _gear("shears", 3, 7), (6, 1), 2),
        "slinger": goblin("slinger", _gear("sling", 3, 10), (4, -4)),
        "tongsman": goblin("tongsman", _gear("tongs", 3, 17), (5, 2), 4),
        "stoker": goblin("stoker", _gear("shovel", 4, 12), (4, 2)),
        "oiler": goblin("oiler", _gear("ladle", 3, 8), (5, 1), 2),
        "assayer": goblin("assayer", _gear("scales", 5, 9), (7, 3), 2),
        "bell_runner": goblin("bell_runner", _gear("handbell", 4, 1), (9, -7), 4),
    }
    seconds = {
        f"{name}~2": replace(puppet, body=body[f"{name}~2"])
        for name, puppet in puppets.items()
        if f"{name}~2" in body
    }
    return {name: poses(puppet) for name, puppet in (puppets | seconds).items()} | {
        "shield_bearer": _shield_bearer("shield_bearer", "great_coin"),
        "shield_bearer~2": _shield_bearer("shield_bearer~2", "silver_coin"),
    }


def _shield_bearer(name: str, coin: str) -> Poses:
    """Poses a goblin whose coin stays upright on its rim, and falls flat when he does."""
    drawn = poses(Biped(grids("mint/monsters")[name], "xz", "Hh"))
    shield = grounded(_gear(coin, 0, 0))
    for pose, forward in {"": 7, "@idle": 7, "@strike": 12, "@hurt": 5}.items():
        drawn[pose].layers.append(moved(shield, forward, 0))
    drawn["@dead"].layers.append(moved(flattened(flattened(shield)), 7, 0))
    return drawn


def _king() -> dict[str, Poses]:
    body = grids("mint/monsters")
    whole = Biped(
        body["gilded_king"], "Yy", "Yy", 4, 3, weapon=_gear("sceptre", 3, 13), rest=((2, 6), (5, 4))
    )
    phases = {
        "gilded_king": whole,
        "gilded_king_cracked": replace(
            whole, body=body["gilded_king_cracked"], skin="Ii", weapon=_gear("broken_sceptre", 3, 8)
        ),
        "gilded_king_molten": Biped(body["gilded_king_molten"], "fe", "Ff", 4, 3, rest=((4, -5), (5, -5))),
    }
    remains = ("king_toppled", "king_shards", "king_dead")
    return {
        name: poses(puppet) | {"@dead": PoseFrame([grounded(cells_of(body[dead]))])}
        for (name, puppet), dead in zip(phases.items(), remains, strict=True)
    }


def monsters() -> dict[str, Poses]:
    body = grids("mint/monsters")
    stamper = Biped(
        body["stamper"], "LM", "LM", 4, 4, weapon=_gear("die_hammer", 5, 15), rest=((3, 7), (5, 2))
    )
    crucible = beast_poses(body["crucible"], 4, body["crucible_strike"], body["crucible_dead"])
    others = {
        "stamper": poses(stamper),
        "crucible": crucible,
        "mint_fence": poses(Biped(body["mint_fence"], "Bb", "Hh", 2, rest=((2, 3), (3, 0)))),
        "engraver": poses(Biped(body["engraver"], "Bb", legs=2, rest=((1, 3), (2, 2)))),
    }
    return _goblins() | _king() | others
