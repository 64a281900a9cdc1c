"""The omens that a player has earned and the deeds that they have done, as the hall of fame shows."""

from collections.abc import Iterable, Iterator, Sequence

from game.app.daily import result_line
from game.app.descriptions.text_formatting import series
from game.content.catalogue import Content
from game.storage.hall_of_fame import HallEntry


def delves_won(games: Iterable[HallEntry]) -> int:
    return sum(game.delve and game.result == "won" for game in games)


def first_done(games: Iterable[HallEntry]) -> dict[str, HallEntry]:
    """Returns the earliest game in which each deed was done."""
    latest_first = sorted(games, key=lambda game: game.finished, reverse=True)
    return {deed: game for game in latest_first for deed in game.deeds}


def omen_names(content: Content, ids: Iterable[str]) -> str:
    return series(content.omens[id].name if id in content.omens else id for id in ids)


def news_of(game: HallEntry, others: Sequence[HallEntry], content: Content) -> Iterator[str]:
    """Yields what a finished game adds to those before it: its points, new deeds and new omens."""
    if game.omens:
        yield f"Under {omen_names(content, game.omens)}, that is {game.points} points."
    before, wins = first_done(others), delves_won([game, *others])
    for deed in (content.deeds[id] for id in game.deeds if id not in before):
        yield f"A new deed: {deed.name}. {deed.description}"
    earned = [omen.id for omen in content.omens.values() if delves_won(others) < omen.wins <= wins]
    if earned:
        yield f"You may now delve under {omen_names(content, earned)}, for a higher score."
    if game.daily:
        yield result_line(game)
