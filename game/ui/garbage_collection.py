"""Keeps Python's search for cycles out of play, where a full one would freeze the picture for 0.1 s."""

import gc

THRESHOLDS = (3_000, 3, 1_000_000)  # the young are still searched often, and briefly


def hold_back() -> None:
    """For a whole process, so it is for the program to call."""
    gc.set_threshold(*THRESHOLDS)


def catch_up() -> None:
    """Between games."""
    if gc.get_threshold()[0] == THRESHOLDS[0]:
        gc.collect()
