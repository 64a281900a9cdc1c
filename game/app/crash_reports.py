"""Saves the game and writes a report after an unexpected error."""

import platform
import time
import traceback

from game.app.autosave import NOT_KEPT, Autosaver
from game.content.paths import home
from game.errors import Refused
from game.storage.files import write_atomically
from game.storage.saves.save_folder import fresh_path
from game.storage.saves.summary import release, rules_mark

LAST_ACTIONS = 10


class Crashed(Refused):
    """Saves the game and writes the report as it is made, and says in its message where they are."""

    def __init__(self, error: BaseException, autosaver: Autosaver | None) -> None:
        super().__init__(_report(error, autosaver))


def _report(error: BaseException, autosaver: Autosaver | None) -> str:
    words = [f"Lanternfall has met an unexpected error ({type(error).__name__})."]
    lines = [f"Lanternfall {release()}, rules {rules_mark()}"]
    lines += [f"Python {platform.python_version()} on {platform.platform()}", ""]
    lines += ["".join(traceback.format_exception(error))]
    if autosaver:
        lines += [
            f"{autosaver.game.setup}",
            "The last actions:",
            *map(str, autosaver.game.actions[-LAST_ACTIONS:]),
        ]
        try:
            trouble = NOT_KEPT if autosaver.game.rehearsal else autosaver.rescue()
        except Exception as second:
            trouble = f"The game could not be saved just now ({second!r:.80})."
        words.append(trouble or f"Your game is saved in {autosaver.path}")
        lines += ["", words[-1]]
    report = "\n".join(lines).encode(errors="backslashreplace").decode() + "\n"
    path = fresh_path(time.strftime("error %Y-%m-%d"), home() / "reports", ".txt")
    try:
        write_atomically(path, report)
        words.append(f"A report is in {path}")
    except OSError as refusal:
        words.append(f"A report could not be written ({refusal.strerror}), so here it is:\n{report}")
    return "\n".join(words)
