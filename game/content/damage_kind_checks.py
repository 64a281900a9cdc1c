"""Finds misspelt kinds of damage, by matching those that are dealt with those that are asked about."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, get_args

from game.content.definitions.defences import EVERY_KIND, Defence
from game.content.field_types import KindOfDamage, Model, Source
from game.content.packs.entries import Entries
from game.content.paths import ASSETS
from game.content.problems import ProblemReport, nearest, spelling_hint

NEAR_MISS = 0.75


class _Mention(NamedTuple):
    kind: str
    dealt: bool
    subject: str
    source: Source


def check_kinds(entries: Entries, report: ProblemReport) -> None:
    """Reports a kind that nothing deals, and one that nothing asks about but that is nearly a known one."""
    mentions = [*_mentions(entries), *_met_by_surfaces(entries)]
    dealt = sorted({each.kind for each in mentions if each.dealt})
    known = {each.kind for each in mentions if not each.dealt or _is_built_in(each.source)}
    known.update(
        key for surface in entries.built["surfaces"].values() for key in (surface.id, *surface.becomes)
    )
    whole = not report.errors  # or else what deals it may be in an entry that did not load
    for kind, deals, subject, source in mentions:
        if kind == EVERY_KIND:
            report.error(source, f"{subject}: '{kind}' is no kind of damage. One such as 'fire' would do")
        elif not deals and kind not in dealt and whole and not _is_built_in(source):
            surfaces = list(entries.merged["surfaces"]) if subject in entries.merged["surfaces"] else []
            hint = spelling_hint(kind, [*dealt, *surfaces])
            report.error(source, f"{subject}: nothing deals '{kind}' damage{hint}")
        elif kind not in known and (meant := nearest(kind, sorted(known), NEAR_MISS)):
            report.error(source, f"{subject}: nothing answers to '{kind}' damage. Did you mean '{meant}'?")


def _is_built_in(source: Source) -> bool:
    return source.file.startswith(str(ASSETS))


def _mentions(entries: Entries) -> Iterator[_Mention]:
    for (section, id), validator in entries.validators.items():
        for part, source in validator.parts:
            for _, kind, dealt in _kinds_in(part):
                if not (isinstance(part, Defence) and kind == EVERY_KIND):
                    yield _Mention(kind, dealt, id, source)
        if entry := entries.built[section].get(id):
            for field, kind, dealt in _kinds_in(entry):
                node = entries.merged[section][id].node.get(field)
                yield _Mention(kind, dealt, id, (node or entry).source)


def _met_by_surfaces(entries: Entries) -> Iterator[_Mention]:
    """Yields the kinds that change surfaces. Those of the built-in surfaces count as dealt."""
    for id, surface in entries.built["surfaces"].items():
        for field in ("becomes", "conducts"):
            source = (entries.merged["surfaces"][id].node.get(field) or surface).source
            for word in getattr(surface, field):
                if word not in entries.merged["surfaces"]:
                    yield _Mention(word, _is_built_in(source), id, source)


def _kinds_in(model: Model) -> Iterator[tuple[str, str, bool]]:
    """Yields the field and the word of each kind that a model names, and whether it deals it."""
    for field, mark in _marked_fields(type(model)):
        value = getattr(model, field) or ()
        for kind in (value,) if isinstance(value, str) else value:
            yield field, kind, mark.dealt


@cache
def _marked_fields(model: type[Model]) -> list[tuple[str, KindOfDamage]]:
    return [
        (field, mark)
        for field, info in model.model_fields.items()
        for mark in (*info.metadata, *_nested(info.annotation))
        if isinstance(mark, KindOfDamage)
    ]


def _nested(annotation: object) -> Iterator[object]:
    for part in get_args(annotation):
        yield part
        yield from _nested(part)
