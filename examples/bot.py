"""A bot that attacks at the best odds, and otherwise does what it has done least: bot.py ADVENTURE"""

import sys
from collections import Counter

from game import Action, Game, Option, Question, View, load

tried: Counter[object] = Counter()


def choose(question: Question, view: View) -> Action | Option:
    by_verb = {option.action.verb: option for option in question.options}
    if question.kind == "declare":
        attacks = [option for option in question.options if option.action.verb == "attack"]
        return max(attacks, key=lambda option: option.odds or 0) if attacks else by_verb["stand"]
    if question.kind != "explore":
        staying = [o for o in question.options if (o.action.verb, o.intent) != ("choose", "leave")]
        option = min(staying, key=lambda option: tried[question.text, option.label])
        tried[question.text, option.label] += 1
        return option
    if "explore" not in by_verb:
        return by_verb["wait"]
    if not tried[view.focus]:
        tried[view.focus] += 1
        return by_verb["explore"]
    here = [thing for thing in view.chart.things.values() if thing.pos.floor == view.focus.floor]
    worth_trying = [thing for thing in here if thing.kind == "item" or (thing.usable and not thing.open)]
    thing = min(worth_trying, key=lambda thing: (tried[thing.id], thing.kind in ("stairs", "exit")))
    for option in question.options:
        if option.action.verb in ("use", "take") and option.action.target == thing.id:
            tried[thing.id] += 1
            return option
    return by_verb["travel"].at(thing.pos)


game = Game.start(load(sys.argv[1]), party=["mercenary", "dwarf"], seed=1)
while question := game.question:
    game.apply(choose(question, game.view(question.seat)) if len(game.actions) < 500 else Action("quit"))

for event in game.events():
    if event.text:
        print(event.text)
print(f"{game.outcome.result} after {len(game.actions)} actions")
