"""Names in scripts that the typeface lacks. The system needs a font for Arabic, such as DejaVu Sans."""

import pygame as pg
import pytest

from game.ui.widgets.text_layout import line, width

WHITE = (255, 255, 255)


def drawn(text):
    return line(text, 32, "Regular", WHITE)


def ink(surface):
    return pg.image.tobytes(surface.subsurface(surface.get_bounding_rect()), "RGBA")


@pytest.mark.parametrize(("one", "other"), [("سلمى", "ليلى"), ("דוד", "שרה")])
def test_names_of_one_length_are_not_the_same_boxes(one, other):
    assert ink(drawn(one)) != ink(drawn(other))


def test_arabic_letters_join():
    assert width("سسس", 32, "Regular") < 3 * width("س", 32, "Regular")


def test_an_arabic_name_begins_on_the_right():
    whole, first = drawn("Sir عبد الرحمن"), drawn("عبد")
    assert ink(whole.subsurface(first.get_rect(right=whole.width))) == ink(first)


@pytest.mark.parametrize(("before", "after"), [("", "'s"), ("", ":"), ("(", ")")])
def test_what_the_sentence_adds_to_an_arabic_name_stays_where_english_has_it(before, after):
    whole, name = drawn(f"{before}عبد الرحمن{after}"), drawn("عبد الرحمن")
    assert ink(whole.subsurface(name.get_rect(left=width(before, 32, "Regular")))) == ink(name)


def test_a_letter_that_no_font_has_still_takes_its_place():
    assert drawn("a\U00030edeb").width > drawn("ab").width
