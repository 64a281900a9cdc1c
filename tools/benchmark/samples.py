"""python samples.py WORK: prints, as JSON, the milliseconds that each piece of one kind of work takes.

`comparison` runs this file with another checkout first on the path, so the game and the measuring code
that it imports are that checkout's. Renaming any of them ends comparisons with earlier commits.
"""

import json
import sys
import time

from game import Game, load
from game.bots import BOTS
from tools.benchmark import actions, fight
from tools.benchmark.meters import SIZES, afresh

GAMES = 4


def action_times() -> list[float]:
    """Times each action of a game of The Well, with journeys sent a step at a time."""
    return afresh(actions._play, True)[0].times


def frame_times() -> list[float]:
    """Times each whole frame of the busiest fight."""
    before, during, _ = fight._busiest()
    return afresh(fight._show, before, during, SIZES[0])[0].times


def game_times() -> list[float]:
    """Times whole games of The Well by the sensible bot, its thinking included."""
    content, times = load("well"), []
    for seed in range(GAMES):
        began = time.process_time()
        game, bot = Game.start(content, seed=seed), BOTS["sensible"](seed)
        while question := game.question:
            game.apply(bot.choose(question, game.view(question.seat)))
        times.append((time.process_time() - began) * 1000)
    return times


WORK = {"action": action_times, "frame": frame_times, "game": game_times}

if __name__ == "__main__":
    print(json.dumps(WORK[sys.argv[1]]()))
