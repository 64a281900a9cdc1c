"""What a list of saves shows of each, which is read without the rest."""

import hashlib
import time
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import game.engine
import game.rules
from game.content.text_normalisation import place_name

if TYPE_CHECKING:
    from game.engine.game import Game

Kind = Literal["autosave", "named", "bookmark", "record"]
LONGEST_NAME = 80
UNNAMED = {"autosave": "Autosave", "named": "Save", "bookmark": "Bookmark", "record": "Record"}
ENDINGS = {"won": "Won", "retreat": "Retreated", "lost": "Lost"}


@dataclass(frozen=True, slots=True)
class EndingSummary:
    title: str
    text: str
    score: int
    treasure: int  # silver pieces


@dataclass(frozen=True, slots=True)
class Summary:
    kind: Kind
    name: str
    game: str  # the same in every save of one playing
    saved: float  # seconds since 1970
    release: str
    rules: str
    adventure: str
    party: tuple[str, ...]
    area: str
    clock: int
    actions: int
    result: Literal["won", "retreat", "lost"] | None = None
    ending: EndingSummary | None = None
    ironman: bool = False
    house: tuple[str, ...] = ()  # the house rules that are on, by name


def summary_of(game: "Game", id: str, kind: Kind, name: str) -> Summary:
    view, outcome = game.view(), game.outcome
    return Summary(
        kind=kind,
        name=name[: 4 * LONGEST_NAME],
        game=id,
        saved=time.time(),
        release=release(),
        rules=rules_mark(),
        adventure=game.content.adventure.name,
        party=tuple(hero.name for hero in view.heroes),
        area=view.area or next(reversed(view.chart.areas), ""),
        clock=view.clock,
        actions=len(game.actions),
        result=outcome.result if outcome else None,
        ending=EndingSummary(outcome.title, outcome.text, outcome.score, outcome.treasure.now)
        if outcome
        else None,
        ironman=game.setup.table.ironman,
        house=tuple(game.content.house_rules[id].name for id in game.content.house),
    )


def title_of(summary: Summary) -> str:
    return printable(summary.name) or UNNAMED[summary.kind]


def whereabouts(summary: Summary) -> str:
    """Says where a game stands, such as "Guard room, 1 h 05 min in"."""
    place = ENDINGS[summary.result] if summary.result else printable(place_name(summary.area))
    return ", ".join(filter(None, (place, f"{time_words(summary.clock)} in")))


def time_words(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min" if minutes else f"{seconds} s"


def printable(words: str) -> str:
    """Returns one short printable line, whatever a player or a stranger's file had."""
    return "".join(filter(str.isprintable, " ".join(words[: 4 * LONGEST_NAME].split())))[:LONGEST_NAME]


@cache
def release() -> str:
    return version("lanternfall")


@cache
def rules_mark() -> str:
    """Returns a hash of the engine's source. Two programs with the same mark play a game alike."""
    mark = hashlib.sha256()
    for package in (game.rules, game.engine):
        for path in sorted(Path(package.__path__[0]).rglob("*.py"), key=Path.as_posix):
            mark.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return mark.hexdigest()[:16]
