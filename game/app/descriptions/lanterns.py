"""The lantern, its oil, and how near foes are to noticing the party, in words."""

from game.app.descriptions.text_formatting import counted
from game.engine.view import Figure, Noticing, Oil, View
from game.rules.grid import Pos, steps_between

ALERTNESS = {"asleep": "asleep", "unwary": "has not noticed you", "hunting": "hunting you"}


def alertness_words(figure: Figure) -> str:
    """Returns a foe's alertness, unless one of its conditions says it already."""
    return "" if figure.alertness == "asleep" else ALERTNESS.get(figure.alertness, "")


def oil_words(oil: Oil) -> str:
    if not oil.now:
        return "none left"
    return "not burning" if oil.rounds_left is None else f"{counted(oil.rounds_left, 'round')} left"


def lantern_line(view: View) -> str:
    """Returns the lantern's setting, and its oil to the nearest tenth, so that the line seldom changes."""
    words = f"The lantern is {view.lantern}" if view.lantern != "out" else "No lantern is in use"
    if not view.oil:
        return f"{words}."
    tenths = -(-10 * view.oil.now // view.oil.most)
    share = {0: "no oil", 10: "plenty of oil"}.get(tenths, f"about {tenths * 10}% of its oil")
    return f"{words}, with {share}."


def noticing_words(view: View, figure: Figure) -> str:
    """Returns how near the party may come to a foe that has yet to notice it."""
    own = next((each for each in view.noticing if each.who == figure.id), None)
    if own is None:
        return ""

    def reach(cells: frozenset[Pos]) -> str:
        return counted(max(steps_between(figure.pos, cell) for cell in cells), "metre")

    parts = (
        f"will {_verb(own)} within {reach(own.certain)}" if own.certain else "",
        f"may {_verb(own)} within {reach(own.risky)}, unless you pass a test of Sneaking"
        if own.risky
        else "",
    )
    return ", and ".join(filter(None, parts))


def noticing_on(view: View, cell: Pos) -> str:
    """Returns what standing on a cell would risk, or nothing if no foe in sight would notice."""
    names = {figure.id: figure.name for figure in view.figures}
    for each in view.noticing:
        if cell in each.certain:
            return f"{names[each.who]} will {_verb(each)} if you come here."
    for each in view.noticing:
        if cell in each.risky:
            return f"{names[each.who]} may {_verb(each)} if you come here: a test of Sneaking."
    return ""


def _verb(noticing: Noticing) -> str:
    return "wake" if noticing.asleep else "notice you"
