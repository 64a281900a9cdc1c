"""Stops a change to the player's files at each of its writes in turn, as a kill would."""

import shutil
from itertools import count

from game.storage import transactions


class Killed(BaseException):
    pass


def killed_at_each_write(act, home, scratch, monkeypatch):
    """Runs `act` in fresh copies of `home` until it finishes. Yields the number of each fatal write."""
    write = transactions.write_atomically
    for fatal in count():
        monkeypatch.setenv("LANTERNFALL_HOME", str(shutil.copytree(home, scratch / str(fatal))))

        def dying(path, text, writes=count(), fatal=fatal):  # noqa: B008
            if next(writes) == fatal:
                raise Killed
            write(path, text)

        with monkeypatch.context() as process:
            process.setattr(transactions, "write_atomically", dying)
            try:
                act()
                return
            except Killed:
                pass
        yield fatal
