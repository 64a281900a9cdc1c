"""Adds clues to the party's notes."""

from game.engine.model.world import World


def note_clue(w: World, words: str) -> None:
    if words not in w.state.clues:
        w.state.clues.append(words)
        w.emit("clue", f"Noted: {words}")
