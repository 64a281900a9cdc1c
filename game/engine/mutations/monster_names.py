"""Names that tell the members of a group apart."""

from itertools import count

from game.content.catalogue import Content
from game.content.definitions.creatures import MonsterDef
from game.engine.components.creatures import AiState
from game.engine.components.objects import Looks
from game.engine.model.world import World
from game.engine.queries.creatures import monster_def
from game.engine.queries.names import common


def name_apart(w: World, members: list[int]) -> None:
    """Gives each member of a group an epithet, or else a number. One that has no namesake needs neither."""
    nearby = [id for id in w.state.in_sight if id not in members and w.has(id, AiState)]
    taken = {w.get(id, Looks).name for id in nearby}
    for number, id in enumerate(members, start=1):
        looks, entry = w.get(id, Looks), monster_def(w, id)
        if len(members) == 1 and not any(monster_def(w, other) is entry for other in nearby):
            return
        plain = entry and looks.name == entry.name and not entry.proper
        words = _epithets(w.content, entry, id) if entry and plain else []
        names = (f"{word[:1].upper()}{word[1:]} {common(looks.name)}" for word in words)
        if name := next((name for name in names if name not in taken), None):
            looks.name = name
            taken.add(name)
        elif len(members) > 1 and not w.get(id, AiState).disguised:
            looks.name, looks.proper = f"{looks.name} {number}", True


def _epithets(content: Content, entry: MonsterDef, id: int) -> list[str]:
    """Returns the words that would do for a monster, with the one for its own picture first."""
    pictures = next(n for n in count(1) if f"{entry.sprite}~{n + 1}" not in content.pictures)
    # A list of another length was written for other pictures, and has come by `extends`.
    own = [entry.looks[id % pictures]] if len(entry.looks) == pictures else []
    return [*own, *entry.epithets]
