"""Reports effects that are aimed at what they cannot touch."""

from collections.abc import Iterator
from typing import get_args

from game.content.checks import ROLES
from game.content.effects.base import VERBS, Effect
from game.content.load_result import LoadResult
from game.content.problems import Severity
from game.content.subjects import ANYTHING, Subject, Subjects, only
from game.validation.subject_inference import Casts
from game.validation.unused import roots_of

# Packs could misaim these before anything checked, and they must still load.
_ONLY_WARNED = """
    tell remember inscription sound test roll then power set unset scene close wait linger depart damage
    restore lose improve meal condition cure learn give take coins become identify destroy drift spawn stance
    reveal remove change noise move cross vanish unlock light darkness dispel
"""
_VERB_OF = {kind: verb for verb, kind in VERBS.items()}
_NOUNS = {"item": "an item", "fixture": "an exit or stairs", "darkness": "a darkness"}


def report_subjects(loaded: LoadResult) -> None:
    """Reports each effect in play that could do nothing, wherever its script is used."""
    in_play = list(loaded.in_play(roots_of(loaded)))
    casts = Casts(loaded, in_play)
    for validator in map(loaded.entries.validators.__getitem__, in_play):
        for effect, source in validator.parts:
            if isinstance(effect, Effect) and (fault := next(_faults(effect, casts), None)):
                verb = _VERB_OF[type(effect)]
                severity: Severity = "warning" if verb in _ONLY_WARNED.split() else "error"
                loaded.report.add(severity, source, f"{validator.subject}: '{verb}' {fault}")


def _faults(effect: Effect, casts: Casts) -> Iterator[str]:
    aims = [("who", effect.who, effect.touches)]
    aims += [(field, getattr(effect, field), sorts) for field, sorts in effect.also_touches]
    for field, subject, wanted in aims:
        if (possible := casts.possible(effect, subject)).isdisjoint(wanted):
            fitting = (role for role in ROLES if not casts.possible(effect, role).isdisjoint(wanted))
            hint = next((f"'{field}: {role}'" for role in fitting), "the name of a map object")
            yield f"{_mismatch(subject, possible, wanted)}. Try {hint}"
    needed, own = effect.needs_self, casts.possible(effect, "self")
    # One that is choosy about its `who` takes that in place of `self`, as `unlock` does.
    stand_in = casts.possible(effect, effect.who) if effect.touches != ANYTHING else only()
    if needed and needed.isdisjoint(own | stand_in):
        yield f"{_mismatch('self', own, needed)}. Move it to the script of what it is meant for"


def _mismatch(subject: str, possible: Subjects, wanted: Subjects) -> str:
    if not possible:
        return f"will do nothing, because '{subject}' stands for no creature or object here"
    return f"works only on {_words(wanted)}, but here '{subject}' is {_words(possible)}"


def _words(sorts: Subjects) -> str:
    living = sorts - {"corpse"} if "monster" in sorts else sorts
    *others, last = (_NOUNS.get(sort, f"a {sort}") for sort in get_args(Subject) if sort in living)
    return f"{', '.join(others)} or {last}" if others else last
