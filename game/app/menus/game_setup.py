"""What the party menu and the lobby share: the ruleset, the house rules, the difficulty and the seed."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from game.app.menu import CHANGE, Entry, Item, Menu, Pick, Selector, Text
from game.app.menus.house_rules import house_rules_entry
from game.app.menus.players import table_switch
from game.app.menus.seed_and_omens import SeedAndOmens
from game.app.roster.hero_definitions import member_id, with_roster_heroes
from game.app.state import AppState
from game.content.catalogue import Content
from game.engine.seat_lookup import playable_heroes
from game.engine.setup import Table
from game.rules.ruleset import Difficulty, Ruleset
from game.rules.rulesets import RULESETS
from game.storage.companies import memberships
from game.storage.heroes import RosterHero, roster
from game.storage.heroes_in_saved_games import absences

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
DIFFICULTY_NOTE = "Gentle has fewer monsters. Deadly has more, and hardier."


class GameSetupMenu(Menu):
    """Holds the choices for a new game. Its `content` includes the roster's heroes."""

    start: Hashable = "begin"

    def __init__(self, state: AppState, content: Content | None, difficulty: Difficulty | None) -> None:
        self.content = content or state.content
        self.table = Table(ironman=state.options.ironman)
        self.difficulty: Difficulty = difficulty or state.options.difficulty or "as written"
        self.chosen = SeedAndOmens(state.seed, state.options.omens if self.content.adventure.delve else ())
        self._usual_ruleset = self.content.adventure.ruleset
        self._rules_fixed = state.mods.live is not None  # a reload has the command line's
        self.refresh()

    def refresh(self) -> None:
        members, notices = roster()
        self.content, self._absences = with_roster_heroes(self.content, self.at_hand(members)), absences()
        self.warning = "Part of the roster could not be read: see Heroes." if notices else ""

    def at_hand(self, members: list[RosterHero]) -> list[RosterHero]:
        """Returns those of the roster who may be chosen. A company's heroes go only with it."""
        taken = memberships()
        return [member for member in members if member.id not in taken]

    def offered(self) -> list[str]:
        """Returns the heroes who may be taken, with the players' own first."""
        return sorted(playable_heroes(self.content), key=lambda kind: not member_id(kind))

    @property
    def rules(self) -> Ruleset:
        return RULESETS[self.content.adventure.ruleset]

    def deal_heroes(self) -> None:
        """Chooses heroes that suit the ruleset, after it has changed."""
        raise NotImplementedError

    def absence(self, kind: str, chosen: bool) -> str:
        """Returns the mark for a hero who is out in a saved game, or "" for one who is free."""
        if absence := self._absences.get(member_id(kind)):
            return "✓ Must be called home first" if chosen else absence.whereabouts
        return ""

    def rule_entries(self) -> Iterator[Entry]:
        """Yields the entries for the ruleset and the house rules, unless files are being watched."""
        if not self._rules_fixed:
            label, summary = f"Rules: {self.rules.name}", self.rules.summary
            yield Entry("ruleset", label, self._rulesets, "icons/rules", summary, cost=CHANGE)
            yield house_rules_entry(self.content, self.set_house_rules)

    def difficulty_selector(self) -> Selector:
        def choose(index: int) -> None:
            self.difficulty = DIFFICULTIES[index]

        names, index = [name.capitalize() for name in DIFFICULTIES], DIFFICULTIES.index(self.difficulty)
        return Selector("difficulty", "Difficulty", names, index, choose, DIFFICULTY_NOTE, free=True)

    def ironman_switch(self) -> Selector:
        return table_switch(self.table, self.set_switch, "ironman", "Ironman", "One save, and no going back.")

    def set_switch(self, name: str, on: bool) -> None:
        self.table = replace(self.table, **{name: on})  # type: ignore[arg-type]

    def set_house_rules(self, content: Content) -> None:
        self.content = content

    def _rulesets(self) -> Pick:
        adventure = self.content.adventure
        items: list[Item] = [Text(f"{adventure.name} plays under any of them.")]
        for id, rules in RULESETS.items():
            mark, chosen = "Default" if id == self._usual_ruleset else "", id == adventure.ruleset
            choose = partial(self._set_ruleset, id)
            items.append(
                Entry(("ruleset", id), rules.name, choose, "", rules.summary, cost=mark, chosen=chosen)
            )
        return Pick("Which rules?", items, ("ruleset", adventure.ruleset))

    def _set_ruleset(self, id: str) -> None:
        adventure = self.content.adventure
        if id != adventure.ruleset:
            self.content = replace(self.content, adventure=adventure.model_copy(update={"ruleset": id}))
            self.deal_heroes()
