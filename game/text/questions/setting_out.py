"""Choosing a party and a difficulty."""

from game.content.catalogue import Content
from game.rules.ruleset import Difficulty
from game.rules.rulesets import RULESETS
from game.storage.roster.enlisting import enlist
from game.storage.roster.members import roster
from game.text.menus import Entry, Menus, answer
from game.text.questions.roster import visit_roster
from game.text.telling.sheets import candidate
from game.text.telling.words import series
from game.text.terminal import Terminal

DIFFICULTIES: dict[Difficulty, str] = {
    "as written": "As written: the adventure's own numbers",
    "gentle": "Gentle: fewer monsters",
    "deadly": "Deadly: more monsters, and hardier",
}


def choose_party(content: Content, terminal: Terminal, menus: Menus) -> tuple[Content, list[str]]:
    """The content comes back with the roster's heroes in it."""
    rules = RULESETS[content.adventure.ruleset]
    usual = series(content.heroes[hero].name for hero in rules.usual_party)
    ways = [
        answer(f"Take the usual party: {usual}", True),
        answer("Choose heroes", False),
        Entry("Heroes of your own, and the hall of fame", lambda: visit_roster(content, terminal, menus)),
    ]
    if menus.insist("Who goes?", ways):
        return content, list(rules.usual_party)
    members, notices = roster()
    terminal.say(*notices)
    content = enlist(content, members)
    return content, _pick_heroes(content, menus)


def _pick_heroes(content: Content, menus: Menus) -> list[str]:
    rules = RULESETS[content.adventure.ruleset]
    party: list[str] = []
    while True:
        names = series(content.heroes[hero].name for hero in party)
        entries = [
            answer(f"Leave {hero.name} behind" if id in party else candidate(hero), id)
            for id, hero in content.heroes.items()
            if id in party or len(party) < rules.largest_party
        ]
        title = (
            f"Your party: {names}."
            if party
            else f"Choose up to {rules.largest_party} heroes. The first leads."
        )
        chosen = menus.insist(title, [*entries, *([answer("Set out", "")] if party else [])])
        if not chosen:
            return party
        party = [hero for hero in party if hero != chosen] if chosen in party else [*party, chosen]


def choose_difficulty(menus: Menus) -> Difficulty:
    return menus.insist("How hard?", [answer(label, level) for level, label in DIFFICULTIES.items()])
