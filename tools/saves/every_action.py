"""Saving and loading after every action gives the same states as never saving.

Each game is played here and never saved. Two other processes, with other hash seeds, play it again by
turns: each loads the autosave that the other wrote, takes one action, saves, and forgets the game.
"""

import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

from game import Action
from game.app.autosave import Autosaver
from game.engine.setup import Player, Table
from game.storage.saves.reader import read_save
from game.storage.saves.verification import verify
from tools.saves.games import CRYPT, BotGame, SaveMismatch, fingerprint

FRIENDS = (Player("Ann"), Player("Bo"), Player("Cy"))
TABLES = (
    Table(),
    Table(real_dice=True),
    Table(FRIENDS, private=True, lead_by_turns=True),
    Table(FRIENDS[:2], director=True, ironman=True),
)
PARTIES = (
    ("mercenary", "dwarf", "wizard"),
    ("elf", "thief", "ranger"),
    ("wizard", "mercenary", "dwarf", "elf", "thief", "ranger"),
)


def mix(games: int) -> list[BotGame]:
    """Returns the games to try: one in five of The Well, and the rest of a small pack, which costs less."""
    well = [
        BotGame("well", bot, PARTIES[n % 3], n, TABLES[(n + n // 4) % 4], 150 if bot == "random" else 2000)
        for n in range(games // 5)
        for bot in [("sensible", "random", "reckless", "random")[n % 4]]
    ]
    crypt = [
        BotGame(CRYPT, bot, ("gravedigger", *PARTIES[n % 2][: 1 + n % 3]), n, TABLES[n % 4], 80)
        for n in range(games - len(well))
        for bot in [("sensible", "reckless", "random")[n // 4 % 3]]
    ]
    return [*well, *crypt]


def prove(games: Sequence[BotGame]) -> str:
    """Saves and loads each game after every action, and raises at the first difference."""
    questions, played, finished = Counter[str](), Counter[str](), Counter[str]()
    with ExitStack() as stack:
        workers = [stack.enter_context(_worker(hash_seed)) for hash_seed in ("1", "2")]
        for plan in games:
            game = plan.begin()
            path, theirs = workers[0].submit(_begin, plan).result()
            for turn, action in enumerate(plan.actions(game), 1):
                assert game.question
                questions[game.question.kind] += 1
                path, loaded, after = workers[turn % 2].submit(_take_turn, path, action).result()
                _compare(plan, turn - 1, fingerprint(game), theirs, loaded)
                game.apply(action)
                theirs = after
            save = read_save(path)
            _compare(plan, len(game.actions), fingerprint(game), theirs, fingerprint(save.resume()))
            if save.record.events != game.record().events or not verify(save).verified:
                raise SaveMismatch(f"{plan}: its history differs")
            path.unlink()
            name = f"{game.content.adventure.name}, {plan.bot}"
            played[name] += 1
            finished[name] += game.outcome is not None
    lines = [f"{len(games)} games, {questions.total():,} saves and loads, no difference."]
    lines += [f"  {name}: {played[name]} games, {finished[name]} to their end" for name in sorted(played)]
    return "\n".join([*lines, "  Saved at: " + ", ".join(f"{k} {n:,}" for k, n in questions.most_common())])


def _worker(hash_seed: str) -> ProcessPoolExecutor:
    pool = ProcessPoolExecutor(1, get_context("spawn"))
    with patch.dict(os.environ, PYTHONHASHSEED=hash_seed):
        pool.submit(int).result()
    return pool


def _compare(plan: BotGame, actions: int, *marks: str) -> None:
    if len(set(marks)) > 1:
        raise SaveMismatch(f"{plan} differs after {actions} actions. Never saved, saved, loaded: {marks}")


def _begin(plan: BotGame) -> tuple[Path, str]:
    keeper = Autosaver(plan.begin())
    return _saved(keeper), fingerprint(keeper.game)


def _take_turn(path: Path, action: Action) -> tuple[Path, str, str]:
    keeper = Autosaver.resuming(read_save(path))
    loaded = fingerprint(keeper.game)
    keeper.game.apply(action)
    keeper.note()
    return _saved(keeper), loaded, fingerprint(keeper.game)


def _saved(keeper: Autosaver) -> Path:
    if trouble := keeper.flush():
        raise SaveMismatch(trouble)
    return keeper.path
