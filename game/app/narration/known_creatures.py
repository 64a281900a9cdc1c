"""What the narrator knows of each creature, which is only what a view has shown."""

from dataclasses import dataclass

from game.content.catalogue import Content
from game.engine.queries.names import with_article
from game.engine.view import Figure, View


@dataclass(frozen=True, slots=True)
class Character:
    name: str  # as it stands in a sentence
    friendly: bool
    stamina: int  # initial
    monster: str = ""
    weapon: str = ""  # what its blows in a melee are struck with, if that is certain


class KnownCreatures:
    """Remembers everyone who has been seen, since the dead are in no view."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._seen: dict[int | None, Character] = {}
        self._held: dict[int, list[str]] = {}

    def get(self, id: int | None) -> Character | None:
        return self._seen.get(id)

    def meet(self, view: View) -> None:
        held = {
            hero.id: [item.kind for item in hero.gear if item.place == "hand" and item.category == "weapon"]
            for hero in view.heroes
        }
        for figure in view.figures:
            # A hero who has changed weapons since the last view may have struck with either.
            weapons = {*held.get(figure.id, ()), *self._held.get(figure.id, ())}
            unchanged = held.get(figure.id) == self._held.get(figure.id)
            self._seen[figure.id] = self._character(figure, weapons if unchanged else set())
        self._held = held

    def _character(self, figure: Figure, weapons: set[str]) -> Character:
        is_hero = figure.side == "hero"
        entry = (self._content.heroes if is_hero else self._content.monsters).get(figure.kind)
        if entry and entry.weapon and not is_hero:
            weapons = {entry.weapon}
        weapon = self._content.weapons.get(weapons.pop()) if len(weapons) == 1 else None
        proper = bool(entry and entry.proper) or figure.name[-1:].isdigit()
        return Character(
            figure.name if proper else with_article(figure.name, titled=is_hero),
            figure.side in ("hero", "ally"),
            figure.stamina.initial,
            "" if is_hero else figure.kind,
            weapon.id if weapon and weapon.range <= 1 else "",
        )
