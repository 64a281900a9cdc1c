"""Tests the figures for a whole fight. Bots flee and drink, so each is fought out in a copy of the game."""

from collections.abc import Iterator

from game import Action, Game, Option, Question, View
from tools.calibration.statistics import ShownChance


def whole_fights(
    game: Game, question: Question, view: View, fought: set[tuple[str, int]]
) -> Iterator[ShownChance]:
    """Fights out each foe that a lone hero meets alone, where the figure says it leaves nothing out."""
    foes = [figure for figure in view.figures if figure.side == "foe"]
    if len(view.heroes) > 1 or len(foes) != 1 or not view.round:
        return
    foe, advice = foes[0].id, question.gamble.advice if question.gamble else None
    attack = _attack(question, foe)
    if advice and not advice.leaves_out:
        kind, chance = "LUCK adviser", max(advice.tested, advice.untested)
    elif attack and attack.fight and attack.odds is not None and not attack.fight.omissions:
        kind, chance = "Whole fight", attack.fight.duel
    else:
        return
    if (kind, foe) not in fought:
        fought.add((kind, foe))
        copy = Game.resume(game.content, game.record())
        yield ShownChance(kind, chance, _fight_out(copy, foe, advised=advice is not None))


def _fight_out(game: Game, foe: int, *, advised: bool) -> bool | None:
    """Returns whether the hero wins, or None if anything but blows comes into it."""
    while question := game.question:
        told, advice = len(game.events()), question.gamble.advice if question.gamble else None
        if question.gamble:
            tests = advised and advice is not None and advice.tested > advice.untested
            game.apply(Action("test_luck" if tests else "decline"))
        elif question.kind == "declare" and (attack := _attack(question, foe)):
            game.apply(attack)
        else:
            return None
        for event in game.events(since=told):
            if event.kind in ("died", "fell") and event.who in (foe, question.hero):
                return event.who == foe
            if event.kind == "appeared":
                return None
    return None


def _attack(question: Question, foe: int) -> Option | None:
    return next((o for o in question.options if (o.action.verb, o.action.target) == ("attack", foe)), None)
