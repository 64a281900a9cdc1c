"""Heroes, creatures and gear, described."""

from collections.abc import Iterable, Iterator

from game.content.catalogue import Content
from game.content.definitions import Hero
from game.content.values import money_words
from game.rules.grid import Pos
from game.rules.skills import printed
from game.text.telling.words import counted, lowered, noted, out_of, sentence, series, whereabouts
from game.world.view import Carried, Figure, Sheet

PLACES = {"hand": "in hand", "worn": "worn", "pack": ""}


def candidate(hero: Hero) -> str:
    """For choosing a party."""
    scores = f"SKILL {hero.skill}, STAMINA {hero.stamina}, LUCK {hero.luck}"
    best = max(hero.special_skills.values(), default=0)
    talents = [printed(skill) for skill, level in hero.special_skills.items() if level == best]
    magic = f", MAGIC {hero.magic}" if hero.magic else ""
    return noted(hero.name, (scores + magic, f"best at {series(talents)}" if talents else ""))


def health(hero: Sheet) -> str:
    if hero.state in ("dead", "gone"):
        return f"{hero.name} is {hero.state}."
    remarks = (
        "unconscious" if hero.state == "fallen" else "",
        *(lowered(status.name) for status in hero.conditions),
        "left behind" if hero.pos and not (hero.following or hero.leading) else "",
    )
    points = f", {counted(hero.magic_points.now, 'magic point')}" if hero.magic_points.initial else ""
    return sentence(
        noted(f"{hero.name}: STAMINA {out_of(hero.stamina)}, LUCK {hero.luck.now}{points}", remarks)
    )


def sheet(hero: Sheet, content: Content) -> Iterator[str]:
    yield sentence(
        noted(hero.name, ["leading" if hero.leading else "", "" if hero.state == "able" else hero.state])
    )
    yield f"SKILL {out_of(hero.skill)}. STAMINA {out_of(hero.stamina)}. LUCK {out_of(hero.luck)}."
    if hero.magic:
        yield f"MAGIC {hero.magic}. Magic points {out_of(hero.magic_points)}."
    yield from _listed("Special skills", (f"{name} {level}" for name, level in hero.special_skills.items()))
    yield from _listed("Traits", _traits(hero.traits))
    yield from _listed("Spells", (content.spells[spell].name for spell in hero.spells))
    if hero.preparing:
        yield f"Preparing {content.spells[hero.preparing[0]].name}, at plus {hero.preparing[1]}."
    yield from (f"{sentence(status.name)} {status.description}" for status in hero.conditions)
    yield from _listed("Gear", map(belonging, hero.gear))
    yield f"{purse(hero)} May eat {counted(hero.meals_left, 'more meal')} today."


def purse(hero: Sheet) -> str:
    return f"Carrying {out_of(hero.load)} items, and {money_words(hero.silver)}."


def belonging(item: Carried) -> str:
    several = f"{item.count} of them" if item.count > 1 else ""
    return noted(item.name, (several, PLACES[item.place], "shining" if item.shining else ""))


def particulars(item: Carried) -> str:
    facts = (
        belonging(item),
        item.description,
        _chart("Damage" if item.category == "weapon" else "Protection", item.chart),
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


def _chart(name: str, chart: tuple[int, ...]) -> str:
    return f"{name} by the die: {', '.join(map(str, chart))}" if any(chart) else ""


def _traits(traits: Iterable[str]) -> list[str]:
    return [trait.replace("_", " ") for trait in traits]


def _listed(heading: str, parts: Iterable[str]) -> Iterator[str]:
    if found := list(parts):
        yield f"{heading}: {series(found)}."
