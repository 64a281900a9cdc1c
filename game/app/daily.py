"""The daily delve, which the date alone decides, and its result as a line to share."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from game.app.content_loader import LoadRequest
from game.app.descriptions.text_formatting import dotted
from game.content.catalogue import Content
from game.content.loading import built_in_adventures
from game.engine.seat_lookup import playable_heroes
from game.rules.dice import Dice
from game.storage.hall_of_fame import RESULTS, HallEntry

DAILY = "daily"  # what `play` takes in place of an adventure
HEROES = 3
SEEDS = 10**6


@dataclass(frozen=True)
class DailyDelve:
    day: str
    content: Content  # with no mods, so that it is the same for everyone
    seed: int
    party: tuple[str, ...]
    omens: tuple[str, ...]


def today() -> date:
    return datetime.now(UTC).date()


def daily_delve(day: date) -> DailyDelve:
    """Returns a day's delve. The delves take turns, and the rest is drawn from the date."""
    delves = sorted(adventure.id for adventure in built_in_adventures() if adventure.delve)
    content, dice = LoadRequest(delves[day.toordinal() % len(delves)]).load(), Dice(day.toordinal())

    def drawn(ids: list[str], count: int) -> tuple[str, ...]:
        return tuple(ids.pop(dice.roll(sides=len(ids))[0] - 1) for _ in range(count))

    seed = dice.roll(sides=SEEDS)[0] - 1
    party, omens = drawn(sorted(playable_heroes(content)), HEROES), drawn(sorted(content.omens), 1)
    return DailyDelve(day.isoformat(), content, seed, party, omens)


def result_line(game: HallEntry) -> str:
    """Returns the line that tells friends how a daily delve went. It gives nothing of the delve away."""
    home = sum(hero.fate == "survived" for hero in game.party)
    return dotted(
        f"Lanternfall daily {game.daily}",
        game.name,
        RESULTS[game.result],
        f"{game.points} points",
        f"{home} of {len(game.party)} came home",
    )
