"""Words for kinds of damage, the defences against them, and curses."""

from game.engine.queries.names import listing
from game.engine.view import Carried, KnownDefence

_VERBS = {"ignores": "Unharmed by", "resists": "Resists", "weak_to": "Weak to", "fears": "Fears"}
_CURSES = {
    "known": "It is cursed, and will bind whoever takes it up.",
    "bound": "Its curse binds it: it cannot be put away, dropped, given or sold.",
}


def defence_words(defence: KnownDefence) -> str:
    """Returns a defence as a phrase, such as "Resists everything but silver"."""
    words = f"{_VERBS[defence.response]} {'everything' if defence.kind == 'all' else defence.kind}"
    if defence.but:
        words += f" but {listing(defence.but)}"
    elif (defence.response, defence.kind) == ("ignores", "all"):
        words = "Cannot be harmed"
    return (f"{words} at times" if defence.sometimes else words).replace("_", " ")


def defence_sentences(defences: tuple[KnownDefence, ...]) -> str:
    return " ".join(f"{defence_words(each)}. {each.why}".rstrip() for each in defences)


def gear_properties(item: Carried) -> str:
    """Returns sentences for an item's kind of damage, its defences and its curse."""
    kind = f"Deals {item.damage_kind.replace('_', ' ')} damage." if item.damage_kind else ""
    return " ".join(filter(None, (kind, defence_sentences(item.defences), _CURSES.get(item.curse))))
