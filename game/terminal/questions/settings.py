"""Settings. Those of the gamebook rules are kept, and are the window's too."""

from collections.abc import Callable, Iterator
from functools import partial

from game.terminal.context import PlayContext
from game.terminal.numbered_choices import NumberedChoice, answer


def change_settings(table: PlayContext) -> None:
    """A setting changes no game, so the player is asked again."""
    if change := table.menus.offer("Settings:", list(_changes(table))):
        change()
        table.terminal.say("Changed.")


def _changes(table: PlayContext) -> Iterator[NumberedChoice[Callable[[], None]]]:
    dice, luck, settings = table.terminal.tells_dice, table.settings.always_test_luck, table.settings
    words = "Tell only the result of each roll" if dice else "Tell every roll in its parts"
    yield answer(words, partial(setattr, table.terminal, "tells_dice", not dice))
    words = "Ask before testing LUCK" if luck else "Test LUCK without asking"
    words += ", when it is not for a wound" * table.rules.luck_on_wounds
    yield answer(words, partial(_keep, table, always_test_luck=not luck))
    if table.rules.luck_on_wounds:
        words = f"Turn the LUCK adviser {'off' if settings.luck_adviser else 'on'}"
        yield answer(words, partial(_keep, table, luck_adviser=not settings.luck_adviser))
        if settings.luck_offers == "every wound":
            words, offers = "Offer LUCK on a wound only when it would help", "when advised"
        else:
            words, offers = "Offer LUCK on every wound", "every wound"
        yield answer(words, partial(_keep, table, luck_offers=offers))
    if table.rules.rolled_scores:
        words = f"{'Hide' if settings.remember_maps else 'Show'} the map from earlier attempts"
        yield answer(words, partial(_keep, table, remember_maps=not settings.remember_maps))


def _keep(table: PlayContext, **change: object) -> None:
    table.show(table.state.settings.change(**change))
