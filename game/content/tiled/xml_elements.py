"""Tiled's XML as an element tree in which every element knows its line."""

import math
import re
from typing import cast
from xml.etree import ElementTree
from xml.parsers import expat

from game.content import limits
from game.content.field_types import Source
from game.content.problems import Fault

# pytmx refuses a property that is named as one of its own attributes, so each gets this prefix.
OWN = "own:"
_CUT_SHORT = ("no element found", "unclosed token", "partial character")
_FURTHEST = 2**32


class Element(ElementTree.Element):
    source = Source()

    def child(self, tag: str) -> "Element | None":
        return cast("Element | None", self.find(tag))

    def children(self, path: str = "*") -> "list[Element]":
        return cast("list[Element]", self.findall(path))

    def number(self, name: str, default: float | None = 0) -> float:
        """An attribute, which is required if `default` is None."""
        text = self.get(name)
        if not text:
            if default is None:
                raise Fault(self.source, f"<{self.tag}> has no '{name}'")
            return default
        return number(text, f"the {name} of <{self.tag}>", self.source)

    def whole(self, name: str, default: int | None = 0, least: int = 0) -> int:
        value = self.number(name, default)
        if value < least or value != int(value):
            raise Fault(
                self.source,
                f"the {name} of <{self.tag}> cannot be {value:g}. A whole number from {least} up would do",
            )
        return int(value)

    @property
    def shown(self) -> bool:
        return self.get("visible") not in ("0", "false")


def number(text: str, what: str, source: Source) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) < _FURTHEST:
        raise Fault(source, f"{what} cannot be '{text[:40]}'. A number would do")
    return value


def element(tag: str, source: Source, /, **attributes: object) -> Element:
    made = Element(tag, {name: str(value) for name, value in attributes.items()})
    made.source = source
    return made


def with_properties(owner: Element, properties: dict[str, str]) -> Element:
    """Adds properties in the one form that pytmx reads faithfully: untyped text."""
    holder = element("properties", owner.source)
    holder.extend(
        element("property", owner.source, name=OWN + k, value=v) for k, v in properties.items() if v
    )
    owner.append(holder)
    return owner


def parse_xml(text: str, file: str, tag: str) -> Element:
    """Returns an XML file's root, which must be a `tag`."""
    root = _parse(text.lstrip(" "), file)
    if root.tag != tag:
        raise Fault(root.source, f"this file holds a <{root.tag}>, where a <{tag}> is needed")
    return root


def _parse(text: str, file: str) -> Element:
    parser = expat.ParserCreate()
    builder = ElementTree.TreeBuilder(element_factory=Element)
    open_tags: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        source = cast("Element", builder.start(tag, attributes)).source = Source(
            file, parser.CurrentLineNumber
        )
        open_tags.append(tag)
        if len(open_tags) > limits.NESTING:
            raise Fault(source, f"this is nested deeper than the limit of {limits.NESTING} levels")

    def refuse_entity(*_: object) -> None:
        raise Fault(Source(file, parser.CurrentLineNumber), "XML entities are not supported")

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    try:
        # The text is already decoded, so its declaration no longer applies.
        parser.Parse(re.sub(r"\A(\s*)<\?xml [^>]*\?>", r"\1", text), True)
    except expat.ExpatError as error:
        reason = expat.ErrorString(error.code)
        if reason in _CUT_SHORT:
            reason = f"it ends inside <{open_tags[-1]}>" if open_tags else "it ends before its first tag"
            raise Fault(Source(file, error.lineno), f"this file is cut short: {reason}") from None
        reason = "a character is out of place" if "invalid token" in reason else reason
        message = f"this is not well-formed XML: {reason}, at column {error.offset + 1}"
        raise Fault(Source(file, error.lineno), message) from None
    return cast("Element", builder.close())
