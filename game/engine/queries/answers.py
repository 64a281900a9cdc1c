"""Choices that ask for words."""

from game.engine.model.world import World


def solved_key(tally: str) -> str:
    """Returns the key in `State.chosen` which says that a choice has been answered rightly."""
    return f"{tally}/solved"


def tried_key(tally: str, word: str) -> str:
    return f"{tally}/said/{word}"


def words_to_try(w: World, tally: str) -> list[str]:
    """Returns every learnt word not yet tried here, newest first. Right and wrong ones are offered alike."""
    return [word for word in reversed(w.state.words) if tried_key(tally, word) not in w.state.chosen]
