"""One button of the action bar."""

from dataclasses import dataclass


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
