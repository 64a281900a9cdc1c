"""What can go wrong with a save, in words for the player."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from game.errors import Refused


class SaveError(Refused):
    """A save could not be read or written. No existing save has been changed."""


class NewerFormat(ValueError):
    """The file is of a format that came after this release."""


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns any error in the block into a `SaveError` that blames the file, which can hold anything."""
    try:
        yield
    except SaveError:
        raise
    except OSError as error:
        raise SaveError(f"The save {path} cannot be read: {error.strerror}.") from error
    except NewerFormat as error:
        raise SaveError(
            f"The save {path} was made by a newer Lanternfall ({error}). Update the game to open it. "
            "The file has been left as it is."
        ) from error
    except Exception as error:
        raise SaveError(
            f"The save {path} is damaged, or is not a save: {_cause(error)}. The file has been left as it is."
        ) from error


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return f"its {error.title} is faulty"
    words = str(error) if isinstance(error, ValueError) else f"{type(error).__name__} {error}"
    return "".join(filter(str.isprintable, words[:160])).rstrip(".")
