"""Compares what a player types with the answers that a pack accepts."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

LONGEST_ANSWER = 60
ARTICLES = ("a", "an", "the")
# Letters that Unicode does not split into a plain letter and a mark.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"})


def spellings(text: str) -> set[str]:
    """Returns text without case, spaces, accents or punctuation: with any leading article, and without."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    words = re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each)))
    bare = words[1:] if words and words[0] in ARTICLES else words
    return {"".join(words), "".join(bare)} - {""}


def is_among(text: str, answers: Iterable[str]) -> bool:
    said = spellings(text)
    return any(said & spellings(answer) for answer in answers)


def read_answer(value: object) -> str:
    if not isinstance(value, str | int) or not spellings(text := " ".join(str(value).split())):
        raise ValueError(f"'{value}' cannot be typed as an answer. Words or a number would do")
    if len(text) > LONGEST_ANSWER:
        raise ValueError(f"'{text}' is too long to type. Up to {LONGEST_ANSWER} characters would do")
    return text


def read_answers(value: object) -> tuple[str, ...]:
    """Reads one answer or a list. Unlike in other lists, `none` is a word and a comma parts nothing."""
    return tuple(map(read_answer, value if isinstance(value, list | tuple) else [value]))


Answer = Annotated[str, PlainValidator(read_answer)]
Answers = Annotated[tuple[str, ...], PlainValidator(read_answers), PlainSerializer(list)]
