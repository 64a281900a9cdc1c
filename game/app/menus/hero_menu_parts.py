"""The items that the heroes' menus share: a hero's sheet, the outfitter's stock and the list of spells."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.app.descriptions.text_formatting import counted
from game.app.menu import Entry, Heading, Item, Next, Portrait, Prompt, Section, Statistics, Text
from game.app.roster import town
from game.app.roster.descriptions import gear_summary, rarity_notice, scores_of, sheet_sections
from game.app.roster.loadout import owned_item
from game.content.catalogue import Content
from game.content.definitions.abilities import Ability, Spell
from game.content.definitions.shops import Ware
from game.content.field_types import money_words
from game.engine.queries.inventory import category
from game.errors import Refused
from game.storage.heroes import RosterHero, rename_hero

AISLES = {"weapon": "Weapons", "armour": "Armour", "shield": "Shields", "item": "Supplies"}


class Caption(Text):
    """A short line over a title."""


class CommandLine(Text):
    """A command to type, which the window leaves out."""


class ShopNotice(Text):
    """What the outfitter says above the stock."""


class OwnedWare(Entry):
    """Something for sale of which the hero already has some."""


class SpellEntry(Entry):
    """A spell, whose cost is in magic points."""


def why_refused(change: Callable[[], object]) -> str:
    """Tries a change that stores nothing, and returns why it is refused, or an empty string."""
    try:
        change()
    except Refused as refusal:
        return str(refusal)
    return ""


def sheet_header(hero: RosterHero) -> list[Item]:
    return [Portrait(hero.portrait, hero.name, hero.summary), Statistics(scores_of(hero))]


def sheet_details(content: Content, hero: RosterHero) -> Iterator[Item]:
    for heading, lines in sheet_sections(content, hero).items():
        yield Heading(heading)
        yield from (Text(line, "small") for line in lines)


def sheet(content: Content, hero: RosterHero) -> list[Item]:
    return [*sheet_header(hero), *sheet_details(content, hero)]


def rename_entry(hero: RosterHero) -> Entry:
    return Entry(
        "rename", "Rename", partial(Prompt, "Name", partial(rename_hero, hero.id), hero.name), "icons/note"
    )


def ware_items(content: Content, hero: RosterHero, buy: Callable[[Ware], Next]) -> Iterator[Item]:
    """Lists what the outfitter shows this hero, under a heading for each kind."""
    aisles: dict[str, list[Entry]] = {kind: [] for kind in AISLES}
    for ware in town.wares(content, hero):
        gear = content.gear(ware.item)
        thing = owned_item(gear, ware.count)
        has = sum(each.count for each in hero.gear if each.key == thing.key)
        kind, label = (OwnedWare, f"{thing} (has {has})") if has else (Entry, str(thing))
        aisles[category(gear)].append(
            kind(
                ("buy", ware.item),
                label,
                partial(buy, ware),
                gear.sprite,
                gear_summary(content, ware.item),
                cost=money_words(ware.price),
                barred=why_refused(partial(town.check_purse, hero.silver, ware.price)),
            )
        )
    yield ShopNotice(rarity_notice(content, hero))
    for aisle, entries in aisles.items():
        if entries:
            yield Heading(AISLES[aisle])
            yield from entries


def spell_items(content: Content, hero: RosterHero, pick: Callable[[Spell], Next]) -> Iterator[Item]:
    """Lists the spells on offer, with those that the hero knows marked as chosen."""
    if not hero.magic:
        yield Text("It takes at least 1 MAGIC to cast a spell.")
        return
    for spell in town.spells_on_offer(content):
        known = town.knows(hero, spell)
        yield SpellEntry(
            ("spell", spell.id),
            spell.name,
            partial(pick, spell),
            spell.sprite,
            spell.description,
            cost=str(spell.cost),
            chosen=known,
            barred="" if known else why_refused(partial(town.learn, content, hero, spell)),
        )


def talent_items(content: Content, hero: RosterHero, pick: Callable[[Ability], Next]) -> Iterator[Item]:
    """Lists the talents on offer, with the hero's own marked as chosen."""
    yield Text("A talent can be used once in each fight. The gamebook rules have none.", "note")
    own = {talent.key for talent in hero.talents}
    for talent in town.talents_on_offer(content):
        key, chosen = ("talent", talent.id), owned_item(talent).key in own
        yield Entry(key, talent.name, partial(pick, talent), talent.sprite, talent.description, chosen=chosen)


def unreadable_files(notices: Sequence[str]) -> Iterator[Section]:
    """Yields a section that says why each file could not be read, if any could not."""
    if notices:
        page, count = [Text(notice, "small") for notice in notices], counted(len(notices), "file")
        yield Section("unreadable", "Could not be read", lambda: page, "icons/skull", count)
