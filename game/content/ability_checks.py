"""Finds abilities that whoever is given them could never use."""

from collections.abc import Iterator

from game.content.definitions.abilities import THINGS, Ability, Spell
from game.content.definitions.creatures import HeroDef, MonsterDef
from game.content.effects.abilities import UnleashAbility
from game.content.packs.entries import Entries
from game.content.problems import ProblemReport


def check_abilities(entries: Entries, report: ProblemReport) -> None:
    built = entries.built
    for section in ("monsters", "heroes"):
        for user in built[section].values():
            for field in ("abilities", "spells"):
                for ability in filter(None, map(built[field].get, getattr(user, field))):
                    listed = entries.merged[section][user.id].node.get(field) or user
                    for fault in _unpayable(user, ability):
                        report.error(listed.source, f"{user.id}: {fault}")
    for item in built["items"].values():
        if item.abilities and item.unidentified and not (item.do or item.worn or item.traits or item.light):
            fault = "its abilities wait until it is identified, and nothing identifies it"
            report.error(item.source, f"{item.id}: {fault}. Give it a 'do', or leave out 'unidentified'")
    for validator in entries.validators.values():
        for part, source in validator.parts:
            ability = built["abilities"].get(part.ability) if isinstance(part, UnleashAbility) else None
            if ability and ability.target in THINGS:
                fault = f"an effect cannot aim '{ability.id}' at '{ability.target}'"
                report.error(source, f"{validator.subject}: {fault}. Write out its effects here instead")


def _unpayable(user: MonsterDef | HeroDef, ability: Ability) -> Iterator[str]:
    cost = ability.price
    # A house rule may give a caster other points, and price spells anew.
    points = 0 if isinstance(ability, Spell) else cost.magic_points
    for field, price, least, has in (
        ("magic_points", points, points, user.magic_points),
        ("stamina", cost.stamina, cost.stamina + 1, user.stamina),
        ("luck", cost.luck, cost.luck, user.luck or 0),
    ):
        if has < least:
            yield (
                f"it can never pay for '{ability.id}', which costs {price} of its {has} {field}. "
                f"Lower the cost, or give it '{field}: {least}' or more"
            )
