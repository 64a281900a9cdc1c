"""Choosing a party and a difficulty."""

from collections.abc import Sequence
from dataclasses import replace

from game.app.roster.hero_definitions import enlist
from game.content.catalogue import Content
from game.engine.seating import IRONMAN, LaunchOptions, Lobby, playable
from game.engine.setup import Table
from game.rules.ruleset import Difficulty
from game.rules.rulesets import RULESETS
from game.storage.absences import absences
from game.storage.heroes import roster
from game.terminal.console import Terminal
from game.terminal.descriptions.sheets import candidate
from game.terminal.descriptions.words import series
from game.terminal.numbered_choices import NumberedChoice, NumberedChoices, answer
from game.terminal.questions.house_rules import HouseRules
from game.terminal.questions.lobby import lay_the_table
from game.terminal.questions.roster import visit_roster

DIFFICULTIES: dict[Difficulty, str] = {
    "as written": "As written: the adventure's own numbers",
    "gentle": "Gentle: fewer monsters",
    "deadly": "Deadly: more monsters, and hardier",
}


def choose_party(
    content: Content,
    terms: LaunchOptions,
    terminal: Terminal,
    menus: NumberedChoices,
    *,
    fixed_rules: bool = False,
    fixed_house: bool = False,
) -> tuple[Content, Sequence[str], Table]:
    """The content comes back with the roster's heroes in it, under the rules that were chosen."""
    rules = RULESETS[content.adventure.ruleset]
    usual = series(content.heroes[hero].name for hero in rules.usual_party)
    house = HouseRules(content, menus, settled=fixed_rules or fixed_house)
    ways = [
        answer(f"Take the usual party: {usual}", "usual"),
        answer("Choose heroes", "choose"),
        NumberedChoice(
            "Heroes of your own, and the hall of fame", lambda: visit_roster(content, terminal, menus)
        ),
        answer("Play with friends", "friends"),
        *([] if fixed_rules else [answer(f"Rules: {rules.name}. Change them", "rules")]),
        *house.entries("house"),
    ]
    way = "friends" if terms.players > 1 else menus.insist("Who goes?", ways)
    if way in ("rules", "house"):
        content = _choose_rules(content, menus) if way == "rules" else house.content
        return choose_party(content, terms, terminal, menus, fixed_house=fixed_house)
    if way == "usual":
        return content, rules.usual_party, terms.table(content)
    members, notices = roster()
    away = absences()
    terminal.say(*notices, *(f"{m.name}: {away[m.id].whereabouts}." for m in members if m.id in away))
    content = enlist(content, members)
    if way == "choose":
        return content, _pick_heroes(content, menus), terms.table(content)
    party, table = lay_the_table(Lobby(content, terms), house, terminal, menus)
    return enlist(house.content, members), party, table


def _choose_rules(content: Content, menus: NumberedChoices) -> Content:
    entries = [answer(f"{rules.name}. {rules.summary}", id) for id, rules in RULESETS.items()]
    chosen = menus.offer("Which rules?", entries) or content.adventure.ruleset
    return replace(content, adventure=content.adventure.model_copy(update={"ruleset": chosen}))


def _pick_heroes(content: Content, menus: NumberedChoices) -> list[str]:
    rules = RULESETS[content.adventure.ruleset]
    offered = {id: content.heroes[id] for id in playable(content)}
    party: list[str] = []
    while True:
        names = series(content.heroes[hero].name for hero in party)
        entries = [
            answer(f"Leave {hero.name} behind" if id in party else candidate(hero, content), id)
            for id, hero in offered.items()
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


def choose_difficulty(menus: NumberedChoices, table: Table) -> tuple[Difficulty, Table]:
    """The table comes back with ironman on or off."""
    while True:
        levels: list[NumberedChoice[Difficulty | bool]] = [
            answer(label, level) for level, label in DIFFICULTIES.items()
        ]
        switch = f"{IRONMAN[0]}: {'on' if table.ironman else 'off'}. {IRONMAN[1]}"
        toggle: NumberedChoice[Difficulty | bool] = answer(switch, not table.ironman)
        chosen = menus.insist("How hard?", [*levels, toggle])
        if not isinstance(chosen, bool):
            return chosen, table
        table = replace(table, ironman=chosen)
