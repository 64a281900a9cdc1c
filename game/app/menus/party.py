"""Choosing the party for a game with one player."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.app.descriptions.hero_summary import summarise
from game.app.descriptions.text_formatting import series
from game.app.menu import Entry, Item, Section, Text
from game.app.menus.game_setup import GameSetupMenu
from game.app.menus.hero_creation import HeroCreationMenu
from game.app.menus.seed_and_omens import SeedAndOmens
from game.app.requests import StartGame
from game.app.roster.hero_definitions import PREFIX
from game.app.state import AppState
from game.content.catalogue import Content
from game.engine.seat_lookup import playable_heroes
from game.errors import Refused
from game.rules.ruleset import Difficulty
from game.storage.heroes import RosterHero


class PartyMenu(GameSetupMenu):
    """Begins with `party`, or else the ruleset's usual one. A choice may set `start` to move the focus."""

    title = "Who sets out?"

    def __init__(
        self,
        state: AppState,
        content: Content | None = None,
        party: Sequence[str] = (),
        difficulty: Difficulty | None = None,
        chosen: SeedAndOmens | None = None,
    ) -> None:
        self.party = list(dict.fromkeys(party))
        super().__init__(state, content, difficulty)
        self.chosen = chosen or self.chosen
        self._dealt = False  # the party is the usual one, and the player has had no say in it yet
        self.deal_heroes()

    def items(self) -> Iterator[Item]:
        yield Text(self.warning, "bad")
        yield self.begin_entry()
        heroes = partial(map, self.hero_entry, self.offered())
        yield Section("heroes", "Choose heroes", heroes, status=self.count)
        yield from self.links()
        yield self.difficulty_selector()
        yield self.ironman_switch()
        yield from self.rule_entries()
        yield self.chosen.entry(self.content)

    def begin_entry(self) -> Entry:
        names = series(self.content.heroes[kind].name for kind in self.party) if self.party else "no one yet"
        return Entry("begin", "Begin", self._begin, detail=f"Your party: {names}")

    def links(self) -> Iterator[Entry]:
        """Yields the entries that lead to other menus."""
        if self.content.peoples:
            yield Entry("make", "Make a hero", partial(HeroCreationMenu, self.content, self._add_new_hero))

    def refresh(self) -> None:
        super().refresh()
        self.party = [kind for kind in self.party if kind in self.content.heroes]

    @property
    def count(self) -> str:
        return f"{len(self.party)} of {self.rules.largest_party} chosen. The more heroes, the more foes."

    def hero_entry(self, kind: str) -> Entry:
        """Returns the entry that takes a hero, or leaves them behind."""
        hero, chosen = self.content.heroes[kind], kind in self.party
        detail, toggle = "\n".join(summarise(hero, self.content)), partial(self._toggle, kind)
        status = self.absence(kind, chosen) or self._status(kind)
        return Entry(("hero", kind), hero.name, toggle, hero.portrait, detail, cost=status, chosen=chosen)

    def deal_heroes(self) -> None:
        offered = playable_heroes(self.content)
        chosen = [] if self._dealt else [kind for kind in self.party if kind in offered]
        self.party = chosen or [kind for kind in self.rules.usual_party if kind in offered]
        self._dealt, self.start = not chosen, "begin"

    def set_house_rules(self, content: Content) -> None:
        self.content, self.start = content, "begin"

    @property
    def _placeholder(self) -> bool:
        """Whether the party is one dealt hero, who gives way to the first that is chosen."""
        return self._dealt and len(self.party) == 1

    def _status(self, kind: str) -> str:
        if kind not in self.party:
            return "Stays behind"
        if self._placeholder:
            return "✓ Goes, unless you pick another"
        return "✓ Leads the party" if kind == self.party[0] else "✓ In the party"

    def _toggle(self, kind: str) -> None:
        if self._placeholder:
            self.party, self.start = [kind], "begin"
        elif kind in self.party:
            self.party.remove(kind)
        elif len(self.party) < self.rules.largest_party:
            self.party.append(kind)
        else:
            raise Refused(f"A party is {self.rules.largest_party} heroes at most.")
        self._dealt = False

    def _add_new_hero(self, member: RosterHero) -> None:
        self.refresh()
        others = [] if self._placeholder else self.party
        self.party, self._dealt = [PREFIX + member.id, *others][: self.rules.largest_party], False
        self.start = ("hero", self.party[0])

    def _begin(self) -> StartGame:
        if not self.party:
            raise Refused("Choose at least one hero.")
        seed, omens = self.chosen.seed, self.chosen.omens
        return StartGame(self.content, tuple(self.party), seed, self.difficulty, self.table, omens=omens)
