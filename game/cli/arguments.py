"""The commands and their options. Each `run` is only named, so that no command imports what another needs."""

from argparse import ArgumentParser, ArgumentTypeError
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from game.content.text_normalisation import as_id
from game.rules.ruleset import Difficulty

ADVENTURE = "a built-in id such as well, a pack's folder or zip, or a Tiled map or world"
BOTS = ("sensible", "plain", "reckless", "random")
SAVE = "a save's file or name, or latest"
SPEC = "an id, or such as skill=8,stamina=12,luck=9,damage=2/3/3/3/3/4,protection=0/0/1/1/2/2"


def parser() -> ArgumentParser:
    main = ArgumentParser(
        prog="lanternfall",
        description="An Advanced Fighting Fantasy dungeon crawler. With no command, it opens the game.",
    )
    main.add_argument("--version", action="version", version=f"%(prog)s {version('lanternfall')}")
    command = main.add_subparsers(required=True, metavar="COMMAND").add_parser

    play = command("play", help="play, in a window or as text")
    play.set_defaults(run="game.cli.play:play", usage_error=play.error, default_of=play.get_default)
    play.add_argument("adventure", nargs="?", metavar="ADVENTURE", help=f"{ADVENTURE}; or daily")
    _add_game_options(play, party="go straight into the dungeon with these heroes")
    play.add_argument("--players", type=_positive, metavar="N", help="how many share the screen")
    play.add_argument("--difficulty", choices=get_args(Difficulty))
    play.add_argument("--omen", type=_ids, metavar="ID,ID", help="hardships that multiply a delve's score")
    play.add_argument("--ironman", action="store_true", help="keep one save, with no going back")
    play.add_argument("--load", metavar="SAVE", help=f"go on with a saved game: {SAVE}")
    play.add_argument("--watch", action="store_true", help="reload maps and packs as they are saved")
    play.add_argument("--text", action="store_true", help="play in the terminal, by numbered choices")

    sim = command("sim", help="have bots play whole games")
    sim.set_defaults(run="game.cli.sim:sim", seed=0)
    sim.add_argument("adventure", metavar="ADVENTURE", help=ADVENTURE)
    sim.add_argument("--runs", type=_positive, required=True, metavar="N", help="how many games")
    _add_game_options(sim, party="the heroes; otherwise the ruleset's usual party")
    sim.add_argument("--bot", choices=BOTS, default="sensible")
    sim.add_argument("--difficulty", choices=get_args(Difficulty), default="as written")
    sim.add_argument("--jobs", type=_positive, default=1, metavar="N", help="how many games to play at once")
    sim.add_argument("--sizes", action="store_true", help="play that many games with each size of party")
    sim.add_argument("--heat-map", type=Path, metavar="FILE.png", help="draw where heroes were hurt and died")
    sim.add_argument("--record", type=Path, metavar="DIR", help="keep each game here, as one save")

    arena = command("arena", help="have bots play single fights, with fresh heroes")
    arena.set_defaults(run="game.cli.arena:arena", seed=0)
    arena.add_argument("adventure", metavar="ADVENTURE", help=ADVENTURE)
    arena.add_argument("--runs", type=_positive, required=True, metavar="N", help="how many fights")
    arena.add_argument("--foes", type=_ids, metavar="ID,ID", help="otherwise the adventure's own groups")
    _add_game_options(arena, party="the heroes; otherwise the ruleset's usual party")
    arena.add_argument("--bot", choices=BOTS, default="sensible")
    arena.add_argument("--difficulty", choices=get_args(Difficulty), default="as written")
    arena.add_argument(
        "--jobs", type=_positive, default=1, metavar="N", help="how many fights to play at once"
    )

    replay = command("replay", help="verify a save, watch it, or write it as a story")
    replay.set_defaults(run="game.cli.replay:replay")
    replay.add_argument("save", metavar="SAVE", help=SAVE)
    replay.add_argument(
        "--watch", action="store_true", help="show it in a window, with pause, speed and seek"
    )
    replay.add_argument("--html", metavar="FILE", help="write it as one illustrated web page")

    odds = command("odds", help="the exact chance of winning a fight to the death")
    odds.set_defaults(run="game.cli.odds:odds", usage_error=odds.error)
    odds.add_argument("--hero", required=True, metavar="SPEC", help=SPEC)
    odds.add_argument("--foe", required=True, metavar="SPEC", help=SPEC)
    odds.add_argument("--ruleset", default="aff", metavar="R")
    odds.add_argument(
        "--luck", choices=("never", "optimal"), default="never", help="when the hero tests LUCK"
    )

    check = command("check", help="report every fault in an adventure, and prove that it can be finished")
    check.set_defaults(run="game.cli.modding:check")
    check.add_argument("adventure", metavar="ADVENTURE", help=ADVENTURE)
    _add_seed(check)
    _add_mods(check)

    draw = command("map", help="draw the whole dungeon, with the names of its areas")
    draw.set_defaults(run="game.cli.modding:draw")
    draw.add_argument("adventure", metavar="ADVENTURE", help=ADVENTURE)
    draw.add_argument("--out", type=Path, required=True, metavar="FILE.png")
    _add_seed(draw)
    _add_mods(draw)

    new = command("new", help="write a small working pack to start from")
    new.set_defaults(run="game.cli.modding:new")
    new.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder")
    new.add_argument("--room", metavar="ROOM", help="make a mod of this built-in room, such as well/11")

    bake = command("bake", help="write a theme's walls and ornaments into a pack's maps, for touching up")
    bake.set_defaults(run="game.cli.modding:bake")
    bake.add_argument("pack", type=Path, metavar="PACK", help="a pack's folder")

    share = command("zip", help="check a pack, and zip the files that it needs for sharing")
    share.set_defaults(run="game.cli.modding:share")
    share.add_argument(
        "pack", type=Path, metavar="PACK", help="a pack's folder, or a lone Tiled map or world"
    )
    share.add_argument("--out", type=Path, metavar="FILE.zip", help="otherwise ID.zip, in the current folder")

    company = command("company", help="list the companies, or move one to another machine")
    action = company.add_subparsers(required=True, metavar="ACTION").add_parser
    action("list", help="name each company").set_defaults(run="game.cli.company:list_companies")
    export = action("export", help="write a company, its heroes and its saved game as one file")
    export.set_defaults(run="game.cli.company:export_file")
    export.add_argument("company", metavar="COMPANY", help="its name or id")
    export.add_argument("--out", type=Path, metavar="FILE", help="otherwise in the player's exports folder")
    import_file = action("import", help="take in a company from such a file")
    import_file.set_defaults(run="game.cli.company:import_file")
    import_file.add_argument("file", type=Path, metavar="FILE")
    import_file.add_argument(
        "--replace", action="store_true", help="put it in place of the copy that is here"
    )

    rules = command("rules", help="list the rulesets and the house rules")
    rules.set_defaults(run="game.cli.rules:rules")

    for reporting in (check, sim, arena, odds, replay, rules):
        reporting.add_argument("--json", action="store_true", help="print one JSON object and nothing else")
    return main


def _add_game_options(command: ArgumentParser, party: str) -> None:
    command.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same floors and dice")
    command.add_argument("--party", type=_hero_ids, metavar="ID,ID", help=party)
    command.add_argument("--ruleset", metavar="R", help="otherwise the adventure's own")
    command.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="ID",
        help="turn on a house rule, or a preset such as fantasia",
    )
    _add_mods(command)


def _add_seed(command: ArgumentParser) -> None:
    command.add_argument(
        "--seed", type=int, default=0, metavar="N", help="which floors a generated adventure has"
    )


def _add_mods(command: ArgumentParser) -> None:
    command.add_argument("--mod", action="append", default=[], metavar="PACK", help="load this pack on top")


def _ids(text: str) -> list[str]:
    return [as_id(word) for word in text.split(",") if word.strip()]


def _hero_ids(text: str) -> list[str]:
    """Reads ids, but leaves that of a roster hero, `roster:NAME-OF-FILE`, as it is spelt."""
    words = (word.strip().lower() for word in text.split(","))
    return [word if ":" in word else as_id(word) for word in words if word]


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"'{text}' will not do. Give a whole number, 1 or more")
    return int(text)
