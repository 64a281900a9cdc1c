"""What an `if` asks for, as a fact."""

from collections.abc import Iterator

from game.content.checks import Check
from game.validation.proof.inference import FORCE, START, Fact, Origin, RuleSet, comparison


def requirement(rules: RuleSet, check: Check | None, origin: Origin, holds: bool = True) -> Fact:
    """Returns the fact that `check` can come out as `holds`. A check of a hero's state always can."""
    if check is None:
        return START
    return _either(rules, list(_parts(rules, check, origin, holds)), origin, every=holds)


def _parts(rules: RuleSet, check: Check, origin: Origin, holds: bool) -> Iterator[Fact]:
    for field in sorted(check.model_fields_set - {"who"}):
        value = getattr(check, field)
        if value is None or value == ():
            continue
        match field:
            case "not_" | "not":
                yield requirement(rules, value, origin, not holds)
            case "any" | "all":
                parts = [requirement(rules, part, origin, holds) for part in value]
                yield _either(rules, parts, origin, every=holds == (field == "all"))
            case "flag":
                yield Fact("flag", value) if holds else rules.at_first(Fact("unset", value))
            case "counter":
                rules.comparisons.append((check, holds, origin))
                yield comparison(check, holds)
            case "at_least" | "at_most" | "equals":
                continue
            case "rule" if holds:
                yield FORCE  # which, like a house rule, the proof does not count on
            case "forced" if value == holds:
                yield FORCE
            case "has" | "party_has" if holds:
                yield Fact("item", value)
            case "coins_at_least" if holds:
                yield rules.step(rules.doubt(origin, "how much money they have"), origin=origin)
            case "condition" if holds:
                yield Fact("condition", value)
            case "companion" if value == holds:
                yield Fact("companion")
            case "knows" if holds:
                yield Fact("spell", value)
            case _:
                yield START


def _either(rules: RuleSet, facts: list[Fact], origin: Origin, every: bool) -> Fact:
    """Returns a fact that needs all of `facts` if `every`, and otherwise any one."""
    if len(set(facts)) <= 1 or (START in facts and not every):
        return START if START in facts or not facts else facts[0]
    if every:
        return rules.step(*facts, origin=origin)
    either = rules.step()
    for fact in facts:
        rules.add(either, fact, origin=origin)
    return either
