"""The wording of what foes mean to do, and of other ways to win a fight."""

from game.app.descriptions.text_formatting import counted, sentence, whereabouts
from game.content.catalogue import Content
from game.engine.view import Figure, Objective, View

UNLIT = "Too dark to tell what it means to do"
JUST_LIT = "It chose in the dark"


def intent_words(view: View, figure: Figure, *, place: bool = True) -> str:
    """Returns what a foe means to do, or why that is not known, with no full stop. Others have no words."""
    intent = figure.intent
    if intent is None:
        return (JUST_LIT if figure.pos in view.lit else UNLIT) if figure.undisclosed else ""
    harm = f", for about {round(intent.harm)}" if round(intent.harm) else ""
    victim = next((other for other in view.figures if other.id == intent.victim), None)
    moves = victim and intent.kind in ("strike", "push") and intent.at != figure.pos
    side = f", from {whereabouts(victim.pos, intent.at)}" if place and victim and moves else ""
    return f"Means to {intent.words}{harm}{side}"


def intent_lines(view: View) -> list[str]:
    """Returns a line for each foe that has chosen, and for each objective."""
    told = ((figure, intent_words(view, figure)) for figure in view.figures)
    lines = [sentence(f"{figure.name}: {words[0].lower()}{words[1:]}") for figure, words in told if words]
    return [*objective_lines(view), *lines]


def objective_lines(view: View) -> list[str]:
    return [sentence(f"Your aim: {objective_words(each)}") for each in view.objectives]


def objective_words(objective: Objective) -> str:
    left = f" ({counted(objective.rounds, 'round')} left)" if objective.rounds else ""
    return objective.words.rstrip(".") + left


def trick_lines(content: Content, view: View, kind: str) -> list[str]:
    """Returns a kind of monster's trick, and its counter if that has been learnt."""
    monster = content.monsters.get(kind)
    if monster is None:
        return []
    return [words for words in (monster.trick, monster.counter if kind in view.studied else "") if words]
