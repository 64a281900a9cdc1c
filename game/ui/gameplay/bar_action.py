"""One button of the action bar."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class BarAction:
    """A button of the bar. It keeps its place when it is not `open`, and pressing it then says why."""

    command: str
    label: str
    icon: str
    words: str
    open: bool = True
    obvious: bool = False  # confirm does this
    highlighted: bool = False
    stand_in: str = ""  # the command that does it on a device where its own has no button
    count: str = ""  # what is left of it
    afterwords: Callable[[], Iterable[str]] = field(default=tuple, compare=False)  # slow to work out

    @property
    def caption(self) -> str:
        """Returns all that is said of it while it has the focus."""
        return " ".join((self.words, *self.afterwords()))
