"""The `play` command. It loads what was named first, so that faults are told before a window opens."""

import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from game.app.content_loader import LoadedContent, LoadRequest, load_report, load_with_mods
from game.app.daily import DAILY, daily_delve, today
from game.app.launch_options import LaunchOptions
from game.app.launch_request import LaunchRequest
from game.app.roster.hero_definitions import with_roster_heroes
from game.cli.progress import working
from game.content.text_normalisation import as_id
from game.engine.setup import check_omens, check_party
from game.storage.hall_of_fame import hall_entries
from game.storage.heroes import roster
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import find_save

SETUP_OPTIONS = (
    "party",
    "players",
    "difficulty",
    "ironman",
    "seed",
    "ruleset",
    "rule",
    "mod",
    "watch",
    "omen",
)


def play(args: Namespace) -> int:
    """Plays in the window or the terminal until the player quits."""
    if args.load is not None:
        return _play_save(args)
    if args.adventure == DAILY:
        return _play_daily(args)
    loaded = load_for_play(LoadRequest(args.adventure, tuple(args.mod), args.ruleset, rules=tuple(args.rule)))
    if args.party is not None:
        check_party(loaded.content, args.party)
    options = LaunchOptions(
        args.players or 1, args.difficulty, args.ironman, tuple(map(as_id, args.omen or ()))
    )
    check_omens(loaded.content, options.omens)
    options.table(loaded.content)  # so that too many players are refused before anything opens
    _front_end(args)(LaunchRequest(loaded, args.party, args.seed, watching=args.watch, options=options))
    return 0


def _play_daily(args: Namespace) -> int:
    for option in SETUP_OPTIONS:
        if option not in ("players", "ironman") and getattr(args, option) != args.default_of(option):
            args.usage_error(f"the daily delve is the same for everyone, so it cannot take --{option}")
    daily = daily_delve(today())
    practice = any(game.daily == daily.day for game in hall_entries()[0])
    options = LaunchOptions(args.players or 1, None, args.ironman, daily.omens, "" if practice else daily.day)
    options.table(daily.content)
    _front_end(args)(LaunchRequest(daily.content, daily.party, daily.seed, options=options))
    return 0


def load_for_play(request: LoadRequest) -> LoadedContent:
    """Loads content under the installed mods, with the roster's heroes in it, and prints any warnings."""
    with working("Loading"):
        loaded = load_with_mods(request)
    for line in load_report(loaded):
        print(line, file=sys.stderr)
    return replace(loaded, content=with_roster_heroes(loaded.content, roster()[0]))


def _play_save(args: Namespace) -> int:
    for option in SETUP_OPTIONS:
        if getattr(args, option) != args.default_of(option):
            args.usage_error(f"--load goes on with a game as it was set up, so it cannot take --{option}")
    save = read_save(find_save(args.load))
    # The terminal loads the content for new games only if the player comes to its main menu.
    loaded = LoadedContent(LoadRequest(), save.content) if args.text else load_with_mods(LoadRequest())
    _front_end(args)(LaunchRequest(loaded, save=save))
    return 0


def _front_end(args: Namespace) -> Callable[[LaunchRequest], None]:
    """Imports the terminal or the window, and returns its `play`."""
    if args.text:
        from game.terminal import application

        return application.play
    from game.ui import launch

    return launch.play
