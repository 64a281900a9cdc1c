"""Finds the choices after which the adventure can no longer be won."""

from collections.abc import Iterable, Iterator

from game.validation.proof.blockers import wanted
from game.validation.proof.effect_rules import StrandingRisk
from game.validation.proof.inference import WON, Known, Origin, RuleSet, support

MOST_RULES_TRIED = 3_000_000  # each risk proves the adventure afresh, so a vast one has only some tried


def find_dead_ends(
    risks: Iterable[StrandingRisk], rules: RuleSet, known: Known
) -> Iterator[tuple[Origin, str]]:
    """Yields each choice that can strand the party, with words for how it does."""
    needed = support(known, WON)
    told: set[Origin] = set()
    tried = 0
    for risk in risks:
        if risk.choice in told or risk.step not in known or needed.isdisjoint((risk.lost, *risk.missed)):
            continue
        if (tried := tried + rules.size) > MOST_RULES_TRIED and tried > rules.size:
            yield risk.choice, "was not tried for stranding, nor were later ones: there are too many"
            return
        if not _made_sure(risk, known) and WON not in (after := _after(risk, rules, known)):
            told.add(risk.choice)
            goods = [fact for fact in known if fact in needed and fact not in after and fact != risk.lost]
            good = next((fact for fact in goods if fact.kind in ("item", "flag")), None)
            gone = wanted(good) if good else "the way on"
            remedy = "Add another way, or " + ("an 'if' that holds it back" if risk.lost else "drop 'once'")
            yield risk.choice, f"can strand the party: {_how(risk)}, and then {gone} cannot be had. {remedy}"


def _made_sure(risk: StrandingRisk, known: Known) -> bool:
    if risk.unless is None or risk.unless not in known:
        return False
    asked = {fact for fact in support(known, risk.unless) if fact.kind in ("item", "flag")}
    return asked <= support(known, risk.step)


def _after(risk: StrandingRisk, rules: RuleSet, known: Known) -> Known:
    """Returns what can still be had by a party that makes this choice as early as it can."""
    before = [risk.step, *(fact for fact in (risk.lost, *risk.earlier) if fact and fact in known)]
    barred = {rule for step in risk.missed for rule in rules.giving[step]}
    if risk.lost and (spent := known[risk.lost]) and spent.once:
        barred.add(spent)
    return rules.grow(sorted(support(known, *before) - {risk.lost}, key=str), barred)


def _how(risk: StrandingRisk) -> str:
    if risk.lost is None:
        luck = "too early" if risk.unless else "with the wrong roll"
        return f"it cannot be made again if it is made {luck}"
    name = risk.lost.name
    words = {"unset": f"it sets '{name}'", "flag": f"it unsets '{name}'", "item": f"it takes '{name}' away"}
    return words.get(risk.lost.kind, "it removes something that is still needed")
