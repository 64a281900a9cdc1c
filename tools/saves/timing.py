"""What autosaving costs the thread that draws, late in a game of The Well, and what loading takes."""

import time
from collections.abc import Callable
from statistics import median

from game import Action
from game.app.autosave import Autosaver
from game.storage.saves import embedded_content
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import list_saves
from tools.saves.games import BotGame

PLAN = BotGame("well", "sensible", ("mercenary", "dwarf", "wizard"), 3)
STEPS, STEP_SECONDS = 120, 0.12


def measure() -> str:
    keeper = Autosaver(game := PLAN.begin())
    for action in PLAN.actions(game):
        game.apply(action)
        keeper.note()
        if len(game.view().chart.areas) >= 17 and game.question and game.question.kind == "explore":
            break
    keeper.flush()
    size, here, costs = keeper.path.stat().st_size, game.view().focus, []
    there = next(e.at for e in reversed(game.events()) if e.kind == "moved" and e.to == here and e.at)
    began = time.process_time()
    for step in range(STEPS):
        if not game.question or game.question.kind != "explore":
            break
        game.apply(Action("step", to=here if step % 2 else there))
        _ = game.view(), game.question  # which the window has asked for already
        costs.append(_milliseconds(keeper.note))
        time.sleep(STEP_SECONDS)
    share = (time.process_time() - began) / len(costs) * 1000
    embedded_content.unpack.cache_clear()
    keeper.flush()
    return "\n".join(
        [
            f"After {len(game.actions)} actions. CPU milliseconds:",
            f"  saving's part of a step: median {median(costs):.1f}, worst {max(costs):.1f} of {len(costs)}",
            f"  a whole step, with the engine and the writing thread: {share:.1f}",
            f"  listing one save: {_milliseconds(list_saves):.1f}",
            f"  a named save: {_milliseconds(lambda: keeper.save('Timed')):.0f}",
            f"  loading: {_milliseconds(lambda: Autosaver.resuming(read_save(keeper.path)).flush()):.0f}",
            f"A named save is {keeper.save('Weighed').stat().st_size / 1e6:.2f} MB.",
            f"The autosave was {size / 1e6:.2f} MB.",
        ]
    )


def _milliseconds(deed: Callable[[], object]) -> float:
    began = time.thread_time()
    deed()
    return (time.thread_time() - began) * 1000
