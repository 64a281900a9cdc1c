"""How each ability can come to be used, as far as the proof can count on it."""

from collections.abc import Iterator

from game.content.definitions.abilities import Ability, runs_once
from game.content.effects.base import Effect
from game.content.load_result import LoadResult
from game.content.packs.folders import GEAR
from game.validation.proof.inference import START, Fact, Origin, RuleSet
from game.validation.proof.requirements import requirement


def ability_scripts(loaded: LoadResult, rules: RuleSet) -> Iterator[tuple[Effect, str, Fact, Origin]]:
    """Yields each effect of each ability, with the ability's key and the fact on which the effect runs."""
    built = loaded.entries.built
    _add_users(loaded, rules)
    for ability in built["abilities"].values():
        origin = Origin(f"the ability '{ability.id}'", ability.source)
        used = Fact("ability", ability.id)
        reached = rules.step(used, rules.doubt(origin, "whom it touches"), origin=origin)
        for effect in ability.do:
            yield effect, ability.key, used if _always_runs(ability, effect) else reached, origin


def _add_users(loaded: LoadResult, rules: RuleSet) -> None:
    """Lets gear grant its abilities. A monster may never use its own, and a hero may be left at home."""
    built = loaded.entries.built
    for section in (*GEAR, "monsters", "heroes"):
        for owner in built[section].values():
            later = (id for phase in getattr(owner, "phases", ()) for id in phase.abilities or ())
            for ability in filter(None, map(built["abilities"].get, (*owner.abilities, *later))):
                origin = Origin(f"the ability '{ability.id}' of '{owner.id}'", owner.source)
                had = {"monsters": Fact("monster", owner.id), "heroes": START}.get(
                    section, Fact("item", owner.id)
                )
                sure = section in GEAR and _is_always_usable(ability) and not owner.unidentified
                needs = START if sure else rules.doubt(origin, "whether it is ever used")
                rules.add(
                    Fact("ability", ability.id),
                    had,
                    needs,
                    requirement(rules, ability.if_, origin),
                    origin=origin,
                )


def _is_always_usable(ability: Ability) -> bool:
    free = not any(amount for _, amount in ability.price)
    return free and ability.per != "fight" and (ability.target == "self" or ability.takes_cell)


def _always_runs(ability: Ability, effect: Effect) -> bool:
    on_its_user = ability.target == "self" and ability.is_direct
    return not ability.only if on_its_user else runs_once(effect) and not ability.is_direct
