"""Plays a save's actions again, to see whether they lead where it says."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.game import Game
from game.errors import Refused
from game.storage.saves.reader import Save
from game.storage.saves.summary import printable, rules_mark


@dataclass(frozen=True)
class Verification:
    verified: bool
    digest: str  # of the state that the save holds
    actions: int
    same_rules: bool
    message: str


def verify(save: Save, played: Callable[[], object] = lambda: None) -> Verification:
    """Returns the verdict on a save. `played` is called after each action."""
    digest, actions = save.resume().digest(), len(save.record.actions)
    same_rules = save.summary.rules == rules_mark()
    fault = _difference(save, digest, played)
    origin = f"saved under other rules than these, by Lanternfall {printable(save.summary.release)}"
    if not fault:
        message = f"Verified: {actions:,} actions lead to the saved state."
        message += "" if same_rules else f" It was {origin}."
    elif same_rules:
        message = f"Not verified: {fault}."
    else:
        message = (
            f"Not verified: it was {origin}. It can still be loaded, watched and told as a story.\n"
            f"Under today's rules, {fault}."
        )
    return Verification(not fault, digest, actions, same_rules, message)


def _difference(save: Save, digest: str, played: Callable[[], object]) -> str:
    """Says how playing the actions again differs from the save, or returns nothing if it does not."""
    record, doing = save.record, "setting out"
    try:
        game = Game.begin(save.content, record.setup)
        for number, action in enumerate(record.actions, 1):
            doing = f"action {number:,} ({action.verb})"
            game.apply(action)
            played()
    except Refused as refusal:
        return f"{doing} is refused. {str(refusal).rstrip('.')}"
    except Exception as error:  # Content from a stranger has passed no check of its references.
        return f"{doing} fails with {error!r:.120}"
    if game.digest() != digest:
        return "the actions lead to another state than the one saved"
    return "" if game.record().events == record.events else "the actions bring other events than those saved"
