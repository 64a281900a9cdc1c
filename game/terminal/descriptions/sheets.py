"""Heroes, creatures and gear, described."""

from collections.abc import Iterable, Iterator

from game.content.catalogue import Content
from game.content.definitions import HeroDef, Spell
from game.content.field_types import money_words
from game.engine.house_rules.power import has_power
from game.engine.view import Carried, Figure, Sheet
from game.rules.grid import Pos
from game.rules.ruleset import NO_LIMIT, Ruleset
from game.rules.rulesets import RULESETS
from game.rules.skills import printed
from game.terminal.descriptions.words import counted, lowered, noted, out_of, sentence, series, whereabouts

PLACES = {"hand": "in hand", "worn": "worn", "pack": ""}


def candidate(hero: HeroDef, content: Content) -> str:
    """For choosing a party."""
    rules = RULESETS[content.adventure.ruleset]
    if hero.rolled and rules.rolled_scores:
        return f"{hero.name} (scores to be rolled). {hero.description}"
    scores = f"SKILL {hero.skill}, STAMINA {hero.stamina}, LUCK {hero.luck}"
    best = max(hero.special_skills.values(), default=0)
    talents = [printed(skill) for skill, level in hero.special_skills.items() if level == best]
    magic = f", MAGIC {hero.magic}" if hero.magic else ""
    return noted(
        hero.name, (scores + magic, f"best at {series(talents)}" if talents and rules.special_skills else "")
    )


def health(hero: Sheet) -> str:
    if hero.state in ("dead", "gone"):
        return f"{hero.name} is {hero.state}."
    remarks = (
        "unconscious" if hero.state == "fallen" else "",
        *(lowered(status.name) for status in hero.conditions),
        "left behind" if hero.pos and not (hero.following or hero.leading) else "",
    )
    points = f", {spell_points(hero, hero.magic_points.now)}" if hero.magic_points.initial else ""
    return sentence(
        noted(f"{hero.name}: STAMINA {out_of(hero.stamina)}, LUCK {hero.luck.now}{points}", remarks)
    )


def sheet(hero: Sheet, content: Content, clues: Iterable[str] = ()) -> Iterator[str]:
    yield sentence(
        noted(hero.name, ["leading" if hero.leading else "", "" if hero.state == "able" else hero.state])
    )
    scores = {"SKILL": hero.skill, "STAMINA": hero.stamina, "LUCK": hero.luck, "AWARENESS": hero.awareness}
    yield " ".join(f"{name} {out_of(score)}." for name, score in scores.items() if score)
    if hero.magic:
        pool = "POWER" if has_power(hero) else "Magic points"
        yield f"MAGIC {hero.magic}. {pool} {out_of(hero.magic_points)}."
    yield from _listed("Special skills", (f"{name} {level}" for name, level in hero.special_skills.items()))
    yield from _listed("Traits", _traits(hero.traits))
    yield from _listed("Spells", (_spell(hero, content.spells[spell]) for spell in hero.spells))
    if hero.preparing:
        yield f"Preparing {content.spells[hero.preparing[0]].name}, at plus {hero.preparing[1]}."
    yield from (f"{sentence(status.name)} {status.description}" for status in (*hero.conditions, *hero.marks))
    if hero.experience and not any(mark.name.startswith("Experience") for mark in hero.marks):
        yield f"Experience: {hero.experience}."
    yield from _listed("Gear", map(belonging, hero.gear))
    yield purse(hero)
    yield _provisions(hero, content)
    yield from (f"Clue: {clue}" for clue in clues)


def spell_points(hero: Sheet, number: int, noun: str = "magic point") -> str:
    return f"{number} POWER" if has_power(hero) else counted(number, noun)


def spell_cost(hero: Sheet, spell: Spell) -> str:
    return spell_points(hero, hero.spell_costs.get(spell.id, spell.cost), "point")


def _spell(hero: Sheet, spell: Spell) -> str:
    return noted(spell.name, [spell_cost(hero, spell)])


def _provisions(hero: Sheet, content: Content) -> str:
    rules, meals = RULESETS[content.adventure.ruleset], sum(i.count for i in hero.gear if i.sort == "meal")
    terms = (
        f"a meal restores {rules.meal_stamina} STAMINA",
        f"may eat {hero.meals_left} more today" if rules.meals_a_day < NO_LIMIT else "",
        "eaten only where you can rest" if content.adventure.rests_only else "",
    )
    return sentence(noted(f"Provisions: {meals or 'none'}", terms))


def purse(hero: Sheet) -> str:
    return f"Carrying {out_of(hero.load)} items, and {money_words(hero.silver)}."


def belonging(item: Carried) -> str:
    several = f"{item.count} of them" if item.count > 1 else ""
    unknown = "unidentified" if item.sort == "unidentified" else ""
    return noted(item.name, (several, unknown, PLACES[item.place], "shining" if item.shining else ""))


def particulars(item: Carried) -> str:
    facts = (
        belonging(item),
        item.description,
        _chart("Damage" if item.category == "weapon" else "Protection", item.chart),
        f"{'Plus' if item.bonus > 0 else 'Minus'} {abs(item.bonus)} to attack" if item.bonus else "",
        "Takes both hands" if item.hands > 1 else "",
        f"Reaches {counted(item.range, 'metre')}" if item.range > 1 else "",
        f"Lights {counted(item.light, 'metre')} around" if item.light else "",
        f"Worth {money_words(item.value)}" if item.value else "",
    )
    return " ".join(map(sentence, filter(None, facts)))


def glimpse(figure: Figure, origin: Pos) -> list[str]:
    """What tells one creature from the next. Nothing is known of the strength of one that is not a foe."""
    return [
        whereabouts(origin, figure.pos),
        "" if figure.side == "neutral" else f"STAMINA {out_of(figure.stamina)}",
        *(lowered(status.name) for status in figure.conditions),
        "" if figure.aware else "has not noticed you",
        "on your side" if figure.side == "ally" else "",
    ]


def study(figure: Figure, origin: Pos) -> str:
    facts = [noted(figure.name, glimpse(figure, origin)), figure.description]
    if figure.side != "neutral":
        facts += [
            f"SKILL {figure.skill}",
            _chart("Damage", figure.damage),
            _chart("Protection", figure.protection),
        ]
        facts += [
            f"Attacks {figure.attacks}" if figure.attacks > 1 else "",
            ", ".join(_traits(figure.traits)),
        ]
    return " ".join(map(sentence, filter(None, facts)))


def terms_of_the_fight(foes: list[Figure], rules: Ruleset) -> Iterator[str]:
    if sum(foe.one_at_a_time for foe in foes) > 1:
        yield (
            "They come one at a time." if all(foe.one_at_a_time for foe in foes) else "Some wait their turn."
        )
    if foes and not rules.free_flight:
        allowed = all(foe.escape for foe in foes)
        yield "You may escape, at the price of a wound." if allowed else "There is no escape from this fight."


def _chart(name: str, chart: tuple[int, ...]) -> str:
    if any(chart) and len(set(chart)) == 1:
        return f"{name} {chart[0]}"
    return f"{name} by the die: {', '.join(map(str, chart))}" if any(chart) else ""


def _traits(traits: Iterable[str]) -> list[str]:
    return [trait.replace("_", " ") for trait in traits]


def _listed(heading: str, parts: Iterable[str]) -> Iterator[str]:
    if found := list(parts):
        yield f"{heading}: {series(found)}."
