"""Gathers the party's ways of getting STAMINA back between fights."""

from dataclasses import replace

from game.engine.actions import Option
from game.engine.view import Sheet
from game.ui.gameplay.presenter import Presenter

VERBS = ("tend", "use_item", "ability", "cast", "sleep")
GRAVE = 1 / 3  # of a hero's STAMINA


def remedies(presenter: Presenter) -> list[Option]:
    """Returns what would heal someone who is hurt: for the worst hurt first, tending, then the least."""
    if not presenter.exploring:
        return []
    hurt = {hero.id: hero for hero in presenter.view.heroes if 0 < hero.stamina.now < hero.stamina.initial}
    ranked = []
    for option in presenter.options(*VERBS) if hurt else ():
        verb, heal = option.action.verb, option.forecast.heal
        if option.intent != "recover" or heal <= 0:
            continue
        if verb == "sleep":
            ranked.append(((1.0, True, heal, 0.0), option))
        elif patient := hurt.get(_patient(presenter, option)):
            if verb == "use_item":  # its label does not say whose it is
                option = replace(option, label=f"{patient.name}: {option.label}")
            ranked.append(((_share(patient), verb != "tend", heal, -(option.odds or 1)), option))
    best: dict[object, Option] = {}  # of those who could tend someone, only the best is listed
    for _, option in sorted(ranked, key=lambda pair: pair[0]):
        best.setdefault(option.action.target if option.action.verb == "tend" else option.action, option)
    return list(best.values())


def gravely_hurt(presenter: Presenter) -> Sheet | None:
    """Returns the worst hurt hero who is near to falling, and for whom something can be done at once."""
    if all(_share(hero) > GRAVE for hero in presenter.view.heroes if hero.stamina.now > 0):
        return None
    first = next((option for option in remedies(presenter) if option.action.verb != "sleep"), None)
    patient = presenter.hero(_patient(presenter, first)) if first else None
    return patient if patient and _share(patient) <= GRAVE else None


def _patient(presenter: Presenter, option: Option) -> int:
    target = option.action.target
    return presenter.doer(option) if target is None or option.action.verb == "use_item" else target


def _share(hero: Sheet) -> float:
    return hero.stamina.now / hero.stamina.initial
