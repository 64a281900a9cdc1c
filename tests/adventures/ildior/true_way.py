"""The true way through Fortress Ildior, and how often it wins. It gives everything away.

python -m tests.adventures.ildior.true_way --runs 500 [--jobs 2]
"""

import sys
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

from game import Game
from tests.adventures.ildior.scripted_player import WORTH_A_POINT, GameEnded, ScriptedPlayer, fortress

SKILLS = range(7, 13)


def to_the_throne(you, relics):
    you.choose("Strength")

    you.visit("Goody Marl's supper")
    if relics:
        you.visit("Beekeeper", "Offer to bring her swarm home")
        you.visit("Hollow oak", "Smoke the bees", "Take the jar")
    you.visit("Troll", "Hear the riddle", "A bell")
    you.visit("Press sergeant", "Enlist: pay")
    you.visit("Great gate")
    you.visit("Gatehouse stair")

    you.approach("Low door")
    you.visit("Airer", "Take a livery", "Wear the Livery")
    you.visit("Cook", "Say that you are starving")
    you.visit("Desk", "Open the drawer")
    you.visit("Smith", "Hold the chisel")
    you.choose("Put away the sword", "Hold the bell-metal sword")
    you.visit("Steward", "Show him Wolfsart's signet")
    if relics:
        you.eat()
        you.visit("Bell stand", "Take the bell")
    you.visit("Altar", "Pray", "Rest on a pew")
    you.visit("Chapel stair")

    you.visit("Porter's desk", "Take his supper")
    you.visit("embalmer", "Say that you were sent for the key")
    if relics:
        you.eat()
        you.visit("Spoil heap", "Look before you dig", "Dig, and let it wake?", "Stand well back?")
        you.eat()
        you.visit("Sleepers", "Cut every cord")
    you.visit("Wolfsart", "Put his signet back", "Ask what you can do", "Cut his cord?", "Swear?")
    you.visit("Last lamp", "Rest in its light", "Leave five gold")
    you.recover()
    you.visit("Black door", "Open it")
    you.approach("Overlord")
    you.choose("Tell him what he is")


def face_the_demon(you, relics):
    you.thrift = WORTH_A_POINT
    you.choose(*("tongueless bell", "Noon Honey", "shears") if relics else ("trust to steel",) * 3)
    you.choose("Carry him up")


class RunResult(NamedTuple):
    skill: int  # as rolled
    met_him: bool
    ending: str
    won: bool


def play(seed, *, relics):
    game = Game.start(fortress(), ["adventurer"], seed)
    you, met_him = ScriptedPlayer(game), False
    skill = you.hero.skill.initial
    with suppress(GameEnded):
        to_the_throne(you, relics)
        met_him = True
        face_the_demon(you, relics)
    return RunResult(skill, met_him, game.outcome.title, game.outcome.result == "won")


def share_won(tales, skill=None):
    """Returns the share of these games that were won, or None if there are none."""
    results = [tale.won for tale in tales if skill in (None, tale.skill)]
    return sum(results) / len(results) if results else None


def misses(true_way, empty_handed):
    """Lists the aims that were missed. An early death counts against the true way, and not for the other."""
    weakest = share_won(true_way, SKILLS[0])
    bare = share_won(tale for tale in empty_handed if tale.met_him)
    aims = {
        "The true way should win 55% to 80%.": 0.55 <= share_won(true_way) <= 0.8,
        "At SKILL 7 it should win 25% or more.": weakest is not None and weakest >= 0.25,
        "With none of the three items, under 10% should win.": bare is not None and bare < 0.1,
    }
    return [aim for aim, met in aims.items() if not met]


def report(title, tales):
    print(f"{title}: {sum(tale.met_him for tale in tales)} of {len(tales)} reached the Overlord")
    for skill in (None, *SKILLS):
        if games := sum(skill in (None, tale.skill) for tale in tales):
            print(f"  {f'SKILL {skill}' if skill else 'All':9}{share_won(tales, skill):7.1%} of {games} won")


def main(arguments=None):
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=500, help="games of each kind, seeded from 0")
    parser.add_argument("--jobs", type=int, default=1, help="how many to play at once")
    asked = parser.parse_args(arguments)
    if min(asked.runs, asked.jobs) < 1:
        parser.error("--runs and --jobs must be 1 or more")
    results = []
    for title, relics in (("The true way", True), ("With none of the three items", False)):
        results.append(_play_all(partial(play, relics=relics), range(asked.runs), asked.jobs))
        report(title, results[-1])
    missed = misses(*results)
    print(*missed or ["Every aim is met."], sep="\n")
    return 1 if missed else 0


def _play_all(one_game, seeds, jobs):
    if jobs == 1:
        return list(map(one_game, seeds))
    with Pool(jobs) as pool:
        return pool.map(one_game, seeds)


if __name__ == "__main__":
    sys.exit(main())
