"""The bestiary: a page for each kind of creature that the party has met."""

from collections.abc import Iterator
from functools import partial

from game.app.descriptions.abilities import ability_line
from game.app.descriptions.defences import defence_sentences
from game.app.descriptions.intents import trick_lines
from game.app.descriptions.text_formatting import dotted, named
from game.app.menu import DieChart, Heading, Item, Menu, Portrait, Section, Statistics, Text
from game.content.catalogue import Content
from game.content.definitions.creatures import MonsterDef
from game.engine.view import View
from game.rules.rulesets import RULESETS


class BestiaryMenu(Menu):
    title = "Bestiary"

    def __init__(self, content: Content, view: View) -> None:
        self._content, self._lore = content, view.bestiary
        self._defences, self._view = view.defences, view

    def items(self) -> Iterator[Item]:
        for kind in self._lore:
            monster = self._content.monsters[kind]
            yield Section(kind, monster.name, partial(self._page, monster), monster.sprite)
        if not self._lore:
            yield Text("You have met nothing yet. You will.")

    def _page(self, monster: MonsterDef) -> Iterator[Item]:
        content = self._content
        yield Portrait(monster.sprite, monster.name, dotted(*map(named, monster.traits)))
        yield Text(monster.description)
        scores = ("SKILL", monster.skill), ("STAMINA", monster.stamina)
        yield Statistics([*scores, ("Attacks", monster.attacks), ("Speed", monster.speed)])
        if RULESETS[content.adventure.ruleset].charts and (monster.weapon or monster.armour):
            yield Heading("Weapon and armour")
            if weapon := content.weapons.get(monster.weapon or ""):
                yield DieChart(f"{weapon.name} deals", weapon.damage)
            if armour := content.armour.get(monster.armour or ""):
                yield DieChart(f"{armour.name} stops", armour.protection)
        if tricks := trick_lines(content, self._view, monster.id):
            yield Heading("In a fight")
            yield from map(Text, tricks)
        if known := self._defences.get(monster.id):
            yield Heading("Strengths and weaknesses")
            yield Text(defence_sentences(known))
        if monster.abilities:
            yield Heading("Abilities")
            yield from (Text(ability_line(content.abilities[id])) for id in monster.abilities)
        if lore := self._lore[monster.id]:
            yield Heading("Lore")
            yield Text(lore, "quote")
