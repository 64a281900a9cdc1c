"""The bar that shows how far the bots have got."""

from typing import Any

from tqdm import tqdm

tqdm.monitor_interval = 0  # Its monitor is a thread, and workers are forked only while there is no other.


def progress_bar(total: int, things: str) -> "tqdm[Any]":
    """Returns a bar that is shown only on a terminal."""
    layout = f"[{{bar:30}}] {{n}} of {{total}} {things}, {{remaining}} left"
    return tqdm(total=total, bar_format=layout, leave=False, disable=None, mininterval=0, ascii=" #")
