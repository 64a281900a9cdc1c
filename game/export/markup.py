"""HTML in which text stays text: whatever is not already `Markup` is escaped."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

VOID = frozenset({"img", "meta", "br", "link"})


class Markup(str):
    pass


Part = str | int | None | Iterable["Part"]


def joined(*parts: Part) -> Markup:
    return Markup("".join(map(_written, parts)))


def tag(kind: str, /, *parts: Part, **attributes: str | float) -> Markup:
    """`kind` may have classes, as in "p.quiet". In an attribute's name, `_` stands for `-`."""
    name, *classes = kind.split(".")
    named = ({"class": " ".join(classes)} if classes else {}) | attributes
    opening = "".join(f' {key.replace("_", "-")}="{_text(str(value))}"' for key, value in named.items())
    return Markup(f"<{name}{opening}>" + ("" if name in VOID else f"{joined(parts)}</{name}>"))


def embedded(data: bytes, kind: str = "image/png") -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _written(part: Part) -> str:
    if isinstance(part, Markup):
        return part
    if isinstance(part, str | int):
        return _text(str(part))
    return "" if part is None else joined(*part)


def _text(words: str) -> str:
    """Control codes, and halves of characters that could not be written, become spaces."""
    return escape(words if words.isprintable() else "".join(c if c.isprintable() else " " for c in words))
