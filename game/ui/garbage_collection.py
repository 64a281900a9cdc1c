"""Keeps Python's search for cycles out of play, where a full one would freeze the picture for 0.1 s."""

import gc

THRESHOLDS = (3_000, 3, 1_000_000)  # the young are still searched often, and briefly


def defer_full_collections() -> None:
    """Raises the collector's thresholds. That affects the whole process, so only the program calls it."""
    gc.set_threshold(*THRESHOLDS)


def collect_deferred() -> None:
    """Runs the full collection that was put off. Call it between games."""
    if gc.get_threshold()[0] == THRESHOLDS[0]:
        gc.collect()
