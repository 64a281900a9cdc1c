"""Renders a replay as one self-contained web page, from the templates beside this file."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Protocol

import font_source_serif_pro
from jinja2 import Environment, FunctionLoader, StrictUndefined

from game.content.field_types import money_words
from game.content.paths import ASSETS
from game.content.text_normalisation import place_name
from game.engine.view import View
from game.export.paragraphs import GameStory, StoryParagraph, story_of
from game.export.prose import StyledText, prose_blocks, summarise_fight, throw_caption
from game.export.svg_map import floor_maps
from game.storage.saves.reader import Save
from game.storage.saves.replay import Replay
from game.storage.saves.summary import EndingSummary, time_words

TEMPLATES = Path(__file__).with_name("templates")
FONTS = {"normal": "SourceSerifPro-Regular.ttf", "italic": "SourceSerifPro-It.ttf"}
MOST_SCENES = 48  # pictures, so that the page can still be sent


class Illustrator(Protocol):
    """Draws the story's pictures, each as a PNG."""

    def scene(self, view: View) -> bytes: ...

    def sprite(self, key: str) -> bytes: ...


def render_page(replay: Replay, illustrator: Illustrator, progress: Callable[[float], None]) -> str:
    """Returns the story's HTML, with its pictures and fonts embedded."""
    story, save, fonts = story_of(replay, progress), replay.save, Path(font_source_serif_pro.font_directory)
    adventure, template = save.content.adventure, _environment().get_template("story.html")
    return template.render(
        story=story,
        adventure=adventure,
        setup=save.record.setup,
        ending=save.summary.ending,
        totals=_totals(story, save.summary.ending),
        maps=floor_maps(story, adventure.storeys),
        fonts={style: _data_url((fonts / file).read_bytes(), "font/ttf") for style, file in FONTS.items()},
        icon=_data_url((ASSETS / "pictures" / "icon.png").read_bytes()),
        cover=_painting(save, adventure.painting, "title"),
        last_painting=_last_painting(save),
        pages=_pages(story, save),
        scenes={
            paragraph.number: _data_url(illustrator.scene(replay.frame_at(frame).view))
            for paragraph, frame in _illustrated(story)
        },
        sprite=cache(lambda key: _data_url(illustrator.sprite(key))),
    )


def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_template_source),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printable,
    )
    environment.filters.update(
        money=money_words,
        place_name=place_name,
        prose_blocks=prose_blocks,
        summarise_fight=summarise_fight,
        throw_caption=throw_caption,
    )
    environment.tests["styled_text"] = lambda block: isinstance(block, StyledText)
    return environment


def _template_source(name: str) -> str:
    """Reads a template without its line breaks and indentation, which would show as gaps between dice."""
    return re.sub(r"\n\s*", "", (TEMPLATES / name).read_text(encoding="utf-8"))


def _printable(value: object) -> object:
    """Turns control codes, and halves of characters that could not be written, into spaces."""
    if isinstance(value, str) and not value.isprintable():
        return "".join(letter if letter.isprintable() else " " for letter in value)
    return value


def _data_url(data: bytes, media_type: str = "image/png") -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _illustrated(story: GameStory) -> list[tuple[StoryParagraph, int]]:
    """Chooses the paragraphs that get a picture, each with its frame. No frame is shown twice running."""
    wanted = [(paragraph, paragraph.frame) for paragraph in story.paragraphs if paragraph.frame is not None]
    fresh = [next(run) for _, run in groupby(wanted, lambda pair: pair[1])]
    return fresh[:: len(fresh) // (MOST_SCENES + 1) + 1]


def _painting(save: Save, key: str | None, default: str) -> str:
    own = save.content.pictures.get(key or "")
    return _data_url((own and own.read_bytes()) or (ASSETS / "pictures" / f"{default}.png").read_bytes())


def _pages(story: GameStory, save: Save) -> dict[int, list[str]]:
    """Returns the illustrated pages' pictures by paragraph. Each is shown where it is first met."""
    pages: dict[int, list[str]] = {}
    unseen = dict(save.content.pictures)
    for paragraph in story.paragraphs:
        paths = [unseen.pop(key) for key in paragraph.paintings if key in unseen]
        pages[paragraph.number] = [_data_url(path.read_bytes()) for path in paths]
    return pages


def _last_painting(save: Save) -> str | None:
    """Returns the painting for the game's ending, if it has ended."""
    ending, result = save.summary.ending, save.summary.result
    if not (ending and result):
        return None
    endings = save.content.adventure.endings
    keys = (e.painting for e in endings if (e.result, e.name, e.text) == (result, ending.title, ending.text))
    return _painting(save, next(keys, None), result)


def _totals(story: GameStory, ending: EndingSummary | None) -> Iterator[tuple[str, object]]:
    if ending:
        yield "Score", f"{ending.score} of 100"
        yield "Treasure", money_words(ending.treasure)
    yield "Places", len(story.last.chart.areas)
    yield "Fights", sum(paragraph.kind == "fight" for paragraph in story.paragraphs)
    yield "Foes slain", sum(not hero for _, hero in story.deaths)
    yield "Time below", time_words(story.last.clock)
