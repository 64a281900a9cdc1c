"""Names as they stand in a sentence."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.engine.components.creatures import AiState
from game.engine.components.objects import Item, Looks
from game.engine.model.cache import steady
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.amounts import count_of, counter_key


@lru_cache(maxsize=1024)
def common(name: str) -> str:
    """Returns a name as it is mid-sentence: "bronze key", but "Potion of STAMINA"."""
    return name[:1].lower() + name[1:] if name[1:] == name[1:].lower() else name


def each_common(label: str) -> str:
    """Returns a label that may name several things as it is mid-sentence: "hauberk and small shield"."""
    return " and ".join(map(common, label.split(" and ")))


@steady
def the(w: World, id: int | None) -> str:
    """Returns an entity's name with its article, or "something" for a monster not yet met."""
    looks = w.maybe(id, Looks)
    if looks is None or (w.has(id, AiState) and id not in w.state.met):
        return "something"
    if looks.proper:
        return looks.name
    return with_article(looks.name, titled=id in w.state.party)


def with_article(name: str, *, titled: bool = False) -> str:
    """Returns "the goblin", or "the Dwarf" for a name that is a title."""
    return f"the {_bare(name) if titled else common(_bare(name))}"


def counted(name: str, count: int) -> str:
    return common(name) + (f" (×{count})" if count > 1 else "")


def the_item(w: World, id: int) -> str:
    return "the " + counted(_bare(w.get(id, Looks).name), w.get(id, Item).count)


def listing(names: Sequence[str]) -> str:
    """Joins names as "a, b and c"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def filled(w: World, text: str, roles: Roles) -> str:
    """Puts in {who}, {self}, {friend} and counters. Any other braces are just text."""
    ids = {"who": roles.actor, "self": roles.owner, "friend": roles.friend}

    def name(found: re.Match[str]) -> str:
        words = the(w, ids[found[2]])
        return words if found[1] is None else found[1] + words[:1].upper() + words[1:]

    def count(found: re.Match[str]) -> str:
        if (id := found[1].lower()) not in w.content.counters:
            return found[0]
        own = counter_key(w, id, roles.owner) in w.state.counters
        return str(count_of(w, id, roles.owner if own else roles.actor))

    text = re.sub(r"\{(\w+)\}", count, text) if w.content.counters else text
    return re.sub(r"(^|[.!?]['\"’”]?\s+)?\{(who|self|friend)\}", name, text)


@lru_cache(maxsize=1024)
def _bare(name: str) -> str:
    return re.sub(r"^(the|an?) ", "", name, flags=re.IGNORECASE)
