"""Describes the state of heroes, creatures and gear in sentences."""

from collections.abc import Iterator

from game.app.descriptions.defences import defence_sentences, gear_properties
from game.app.descriptions.heroes import item_label, spell_points
from game.app.descriptions.lanterns import alertness_words
from game.app.descriptions.text_formatting import counted, named, noted, out_of, sentence, whereabouts
from game.content.field_types import money_words
from game.engine.queries.names import common
from game.engine.view import Carried, Figure, Sheet
from game.rules.grid import Pos
from game.rules.ruleset import Ruleset


def health(hero: Sheet) -> str:
    """Returns one line with a hero's STAMINA, LUCK, magic and conditions."""
    if hero.state in ("dead", "gone"):
        return f"{hero.name} is {hero.state}."
    remarks = (
        "unconscious" if hero.state == "fallen" else "",
        *(common(status.name) for status in hero.conditions),
        "left behind" if hero.pos and not (hero.following or hero.leading) else "",
    )
    points = f", {spell_points(hero, hero.magic_points.now)}" if hero.magic_points.initial else ""
    return sentence(
        noted(f"{hero.name}: STAMINA {out_of(hero.stamina)}, LUCK {hero.luck.now}{points}", remarks)
    )


def purse(hero: Sheet) -> str:
    return f"Carrying {out_of(hero.load)} items, and {money_words(hero.silver)}."


def describe_item(item: Carried) -> str:
    """Returns all that is known of a carried item."""
    facts = (
        item_label(item),
        item.description,
        gear_properties(item),
        _chart("Damage" if item.category == "weapon" else "Protection", item.chart),
        f"{'Plus' if item.bonus > 0 else 'Minus'} {abs(item.bonus)} to attack" if item.bonus else "",
        "Takes both hands" if item.hands > 1 else "",
        f"Reaches {counted(item.range, 'metre')}" if item.range > 1 else "",
        f"Lights {counted(item.light, 'metre')} around" if item.light else "",
        f"Worth {money_words(item.value)}" if item.value else "",
    )
    return " ".join(map(sentence, filter(None, facts)))


def figure_notes(figure: Figure, origin: Pos) -> list[str]:
    """Returns the notes that tell one creature from the next. A neutral one's STAMINA is not known."""
    return [
        whereabouts(origin, figure.pos),
        "" if figure.side == "neutral" else f"STAMINA {out_of(figure.stamina)}",
        *(common(status.name) for status in figure.conditions),
        "" if figure.alertness == "hunting" else alertness_words(figure),
        "on your side" if figure.side == "ally" else "",
    ]


def describe_figure(figure: Figure, origin: Pos) -> str:
    """Returns all that can be seen of a creature."""
    facts = [noted(figure.name, figure_notes(figure, origin)), figure.description]
    if figure.side != "neutral":
        facts += [
            f"SKILL {figure.skill}",
            _chart("Damage", figure.damage),
            _chart("Protection", figure.protection),
        ]
        facts += [
            f"Attacks {figure.attacks}" if figure.attacks > 1 else "",
            ", ".join(map(named, figure.traits)).lower(),
            defence_sentences(figure.defences),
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
