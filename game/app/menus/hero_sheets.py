"""The character sheets of the heroes in play, and the clues that they have noted."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.app.descriptions.abilities import talent_lines
from game.app.descriptions.heroes import (
    STATES,
    ambition_progress,
    item_label,
    meals_carried,
    spell_label,
    statuses,
)
from game.app.descriptions.text_formatting import dotted, named, noted, out_of, sentence, series
from game.app.menu import DieChart, Heading, Item, Menu, OutOf, Portrait, Section, Statistics, Text
from game.content.catalogue import Content
from game.content.field_types import money_words
from game.engine.house_rules.power import has_power
from game.engine.house_rules.translation import Translation
from game.engine.queries.abilities import SORCERY
from game.engine.view import Sheet, View
from game.rules.ruleset import NO_LIMIT
from game.rules.rulesets import RULESETS


@dataclass(eq=False)
class HeroSheetsMenu(Menu):
    content: Content
    view: View
    start: Hashable = None  # a hero's id, or "clues"
    title = "Hero sheets"

    def items(self) -> Iterator[Item]:
        for hero in self.view.heroes:
            page = partial(hero_sheet, self.content, hero)
            yield Section(hero.id, hero.name, page, hero.portrait, STATES[hero.state])
        if clues := self.view.clues:
            notes: list[Item] = [Heading("Newest first"), *(Text(f"• {clue}") for clue in reversed(clues))]
            yield Section("clues", "Clues", lambda: notes, "icons/clue", f"{len(clues)} noted")


def hero_sheet(content: Content, hero: Sheet, *, in_full: bool = False) -> Iterator[Item]:
    """Yields one hero's sheet. `in_full` adds what the window shows on its cards, pack and spell book."""
    entry, rules = content.heroes.get(hero.kind), RULESETS[content.adventure.ruleset]
    name = noted(hero.name, ["leading" if hero.leading else "", STATES[hero.state].lower()])
    yield Portrait(hero.portrait, name if in_full else hero.name, entry.description if entry else "")
    yield Statistics(list(_scores(hero)))
    yield from _headed("Conditions", statuses(hero))
    if aim := hero.ambition:
        words = f"{aim.name}. {aim.description} {ambition_progress(aim)}. It pays {money_words(aim.pays)}."
        yield from _headed("Ambition", [words])
    ranked = sorted(hero.special_skills.items(), key=lambda skill: -skill[1])
    skills = [f"{skill} +{level}" for skill, level in ranked]
    spells = [content.spells[spell] for spell in hero.spells]
    if in_full:
        yield from _headed("Special skills", [dotted(*skills)])
        yield from _headed("Traits", [dotted(*map(named, hero.traits))])
    else:
        yield from _headed("Special skills", [dotted(*skills, *map(named, entry.traits if entry else ()))])
    yield from _headed("Spells", [", ".join(spell_label(hero, s) if in_full else s.name for s in spells)])
    yield from _headed("Abilities", talent_lines(content, hero))
    allowance = f"may eat {hero.meals_left} more today" if rules.meals_a_day < NO_LIMIT else ""
    yield from _headed("Purse and provisions", [dotted(money_words(hero.silver), allowance)])
    if charted := [item for item in hero.gear if item.chart and item.place != "pack"]:
        yield Heading("In hand and worn")
        yield from (DieChart(item.name, item.chart) for item in charted)
    if in_full:
        yield from map(Text, _details(content, hero))


def _scores(hero: Sheet) -> Iterator[tuple[str, object]]:
    gauges = {"SKILL": hero.skill, "STAMINA": hero.stamina, "LUCK": hero.luck, "AWARENESS": hero.awareness}
    yield from ((name, OutOf(gauge.now, gauge.initial)) for name, gauge in gauges.items() if gauge)
    if hero.magic:
        yield "MAGIC", hero.magic
    if hero.magic and SORCERY not in hero.traits:
        points = hero.magic_points
        yield "POWER" if has_power(hero) else "Magic points", OutOf(points.now, points.initial)


def _details(content: Content, hero: Sheet) -> Iterator[str]:
    if hero.preparing:
        yield f"Preparing {content.spells[hero.preparing[0]].name}, at plus {hero.preparing[1]}."
    if hero.experience and not any(mark.id == Translation.id for mark in hero.marks):  # whose mark says so
        yield f"Experience: {hero.experience}."
    yield f"Gear: {series(map(item_label, hero.gear))}. Carrying {out_of(hero.load)} items."
    terms = (
        f"a meal restores {RULESETS[content.adventure.ruleset].meal_stamina} STAMINA",
        "eaten only where you can rest" if content.adventure.rests_only else "",
    )
    yield sentence(noted(f"Provisions: {meals_carried(hero) or 'none'}", terms))


def _headed(heading: str, lines: list[str]) -> Iterable[Item]:
    return [Heading(heading), *map(Text, lines)] if any(lines) else []
