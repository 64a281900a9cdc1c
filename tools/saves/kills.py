"""Killing the process as it saves always leaves a save that loads, and loses only what was unsaved.

The victim plays The Well on from its newest save, autosaving and now and then saving by name. It is
killed a random time after it starts on one of its writes. Only a kill that finds it mid-write counts.
"""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from multiprocessing import get_all_start_methods, get_context
from multiprocessing.connection import Connection
from random import Random
from typing import Any

from game import Action
from game.app.autosave import Autosaver
from game.storage.saves import container
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import latest, list_saves
from tools.saves.games import BotGame, SaveMismatch

PLAN = BotGame("well", "sensible", ("mercenary", "dwarf", "wizard"), 3, most_actions=120)
WRITES = ("write", "append")
WRITING, FLUSHED, NANOSECONDS = range(3)  # what the victim shares
MOST_WRITES = 6  # before the one that is fatal


def prove(times: int, seed: int = 0) -> str:
    """Kills a saving process again and again, and raises at the first save that is lost."""
    game, chance = PLAN.begin(), Random(seed)
    digests = [game.digest()]
    for action in PLAN.actions(game):
        game.apply(action)
        digests.append(game.digest())
    hits, kills = Counter[str](), 0
    while hits.total() < times:
        newest = latest()
        if not newest or newest.summary.actions > len(game.actions) - 2 * MOST_WRITES:
            _start_afresh()
        before = {listing.path for listing in list_saves()[0] if listing.summary.kind == "named"}
        writing, flushed = _kill(game.actions, chance)
        kills += 1
        hits.update(WRITES[writing - 1 : writing] if writing else ())
        _check(digests, flushed, before)
    return (
        f"{times} kills mid-write ({hits['write']} of a whole file, {hits['append']} of an addition) and "
        f"{kills - times} just after one. Every save loaded, to the right state, with nothing saved lost."
    )


def _start_afresh() -> None:
    for listing in list_saves()[0]:
        listing.path.unlink()
    Autosaver(PLAN.begin()).flush()


def _kill(actions: Sequence[Action], chance: Random) -> tuple[int, int]:
    context: Any = get_context("fork" if "fork" in get_all_start_methods() else "spawn")
    shared, (ear, mouth) = context.RawArray("q", 3), context.Pipe(duplex=False)
    victim = context.Process(target=_play, args=(actions, shared, mouth))
    victim.start()
    mouth.close()
    for _ in range(chance.randint(1, MOST_WRITES)):
        ear.recv()
    time.sleep(chance.random() * (shared[NANOSECONDS] or 2e6) / 1e9)
    victim.kill()
    victim.join()
    return shared[WRITING], shared[FLUSHED]


def _play(actions: Sequence[Action], shared: Any, mouth: Connection) -> None:
    def announced(number: int, write: Callable[..., object]) -> Callable[..., object]:
        def writing(*arguments: object) -> object:
            shared[WRITING], began = number, time.perf_counter_ns()
            mouth.send(None)
            stamp = write(*arguments)
            shared[WRITING], shared[NANOSECONDS] = 0, time.perf_counter_ns() - began
            return stamp

        return writing

    for number, name in enumerate(WRITES, 1):
        setattr(container, name, announced(number, getattr(container, name)))
    newest = latest()
    assert newest
    shared[FLUSHED] = newest.summary.actions
    keeper = Autosaver.resuming(read_save(newest.path))
    for action in actions[newest.summary.actions :]:
        keeper.flush()
        shared[FLUSHED] = len(keeper.game.actions)
        if len(keeper.game.actions) % 4 == 3:
            keeper.save("By name")
        keeper.game.apply(action)
        keeper.note()


def _check(digests: Sequence[str], flushed: int, named: set[Any]) -> None:
    listings, unreadable = list_saves()
    if unreadable or not listings or not named <= {listing.path for listing in listings}:
        raise SaveMismatch(f"A save is lost: {unreadable}")
    if max(each.summary.actions for each in listings if each.summary.kind == "autosave") < flushed:
        raise SaveMismatch(f"{flushed} actions were saved, and no autosave has them")
    for listing in listings:
        if listing.path not in named:
            save = read_save(listing.path)
            if save.resume().digest() != digests[len(save.record.actions)]:
                raise SaveMismatch(f"{listing.path} holds the wrong state")
