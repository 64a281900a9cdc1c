"""The whole page: its cover, the party, the paragraphs, the map and the reckoning."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Protocol

import font_source_serif_pro

from game.content.field_types import money_words
from game.content.paths import ASSETS
from game.content.text_normalisation import place_name
from game.engine.view import Sheet, View
from game.export.chapters import Paragraph, Story, story_of
from game.export.markup import Markup, embedded, joined, tag
from game.export.prose import told
from game.export.svg_map import maps
from game.storage.saves import Replay
from game.storage.saves.summary import EndingSummary, time_words

MOST_SCENES = 48  # pictures, so that the page can still be sent
NOTHING_FETCHED = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
ONWARD = {
    "place": "If you go on",
    "back": "If you go back",
    "way": "If you go on",
    "fight": "If you stand and fight",
    "after": "If you live through it",
    "scene": "If you look closer",
}
FATES = {"fallen": "Fallen", "dead": "Dead", "gone": "Lost in the dark"}


class Illustrator(Protocol):
    """Both give a PNG."""

    def scene(self, view: View) -> bytes: ...

    def sprite(self, key: str) -> bytes: ...


def page(reel: Replay, illustrator: Illustrator) -> str:
    tale, adventure, setup = story_of(reel), reel.save.content.adventure, reel.save.record.setup
    ending = reel.save.summary.ending

    @cache
    def sprite(key: str) -> Markup:
        return tag("img.sprite", src=embedded(illustrator.sprite(key)), alt="")

    def section(paragraph: Paragraph) -> Markup:
        title, after = place_name(paragraph.title), tale.paragraphs[paragraph.number :][:1]
        picture = None
        if paragraph.frame is not None and paragraph.number in pictured:
            png = illustrator.scene(reel.shot(paragraph.frame).view)
            picture = tag("figure.scene", tag("img", src=embedded(png), alt=title or "The fight"))
        heading = tag("h2", paragraph.number, tag("small", title) if title else None)
        if after:
            onward = f"{ONWARD[after[0].kind]}, turn to "
            turn = tag("p.turn", onward, tag("a", after[0].number, href=f"#p{after[0].number}"), ".")
        else:
            turn = tag("p.turn", "Turn to ", tag("a", "the end", href="#end"), ".")
        return tag(
            "section",
            heading,
            picture,
            tag("div.told", told(paragraph, sprite)),
            turn,
            id=f"p{paragraph.number}",
        )

    pictured = _pictured(tale)
    players = [player.name for player in tale.last.table.players if player.name]
    cover = tag(
        "header",
        _painting(reel, adventure.painting, "title"),
        tag(
            "div",
            tag("p", "A Lanternfall adventure"),
            tag("h1", adventure.name),
            tag("p", adventure.description),
        ),
    )
    opening = tag(
        "section",
        tag("h2", tag("small", "Background")),
        tag("div.told", _paragraphs(adventure.intro)),
        tag("div.party", [_hero(hero, sprite(hero.portrait), tale.first) for hero in tale.first.heroes]),
        tag(
            "p.turn",
            f"As played by {', '.join(players)}. " if players else "",
            "Now turn to ",
            tag("a", 1, href="#p1"),
            ".",
        ),
    )
    closing = tag(
        "section",
        tag("h2", tag("small", "The map")),
        maps(tale, adventure.storeys),
        tag(
            "p.legend",
            "The red line is the way you went, and each cross a death. Numbers lead to paragraphs.",
        ),
        tag("h2", tag("small", "The reckoning")),
        tag("div.party", [_hero(hero, sprite(hero.portrait), tale.last) for hero in tale.last.heroes]),
        _reckoning(reel, tale),
    )
    foot = (
        f"Seed {setup.seed}, {setup.difficulty}. Played in Lanternfall, an unofficial Fighting Fantasy game."
    )
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=NOTHING_FETCHED),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{adventure.name}: {ending.title}" if ending else adventure.name),
        tag("link", rel="icon", href=embedded((ASSETS / "pictures" / "icon.png").read_bytes())),
        tag("style", _style()),
    ]
    story = tag(
        "main",
        cover,
        opening,
        map(section, tale.paragraphs),
        _end(reel, ending),
        closing,
        tag("footer", foot),
    )
    return "<!doctype html>\n" + tag("html", tag("head", head), tag("body", story), lang="en") + "\n"


def _pictured(tale: Story) -> set[int]:
    """No one moment is shown twice running."""
    wanted = [p for p in tale.paragraphs if p.frame is not None]
    fresh = [p for p, was in zip(wanted, (None, *wanted), strict=False) if not was or was.frame != p.frame]
    return {p.number for p in fresh[:: len(fresh) // (MOST_SCENES + 1) + 1]}


def _paragraphs(text: str) -> Iterator[Markup]:
    return (tag("p", part) for part in text.splitlines() if part.strip())


def _painting(reel: Replay, key: str | None, usual: str) -> Markup:
    own = reel.save.content.pictures.get(key or "")
    png = (own and own.read_bytes()) or (ASSETS / "pictures" / f"{usual}.png").read_bytes()
    return tag("img", src=embedded(png), alt="")


def _hero(hero: Sheet, portrait: Markup, view: View) -> Markup:
    players = view.table.players
    player = players[hero.seat].name if 0 <= hero.seat < len(players) else ""
    scores = [
        tag(
            "div",
            tag("dt", name),
            tag("dd", gauge.now, tag("small", f"/{gauge.initial}") if gauge.now != gauge.initial else None),
        )
        for name, gauge in (("Skill", hero.skill), ("Stamina", hero.stamina), ("Luck", hero.luck))
    ]
    notes = " · ".join(
        filter(None, (FATES.get(hero.state), player, money_words(hero.silver) if hero.silver else ""))
    )
    words = tag("div", tag("h3", hero.name, tag("small", notes)), tag("dl", scores))
    return tag("div.hero.lost" if hero.state in FATES else "div.hero", tag("div.portrait", portrait), words)


def _end(reel: Replay, ending: EndingSummary | None) -> Markup:
    result = reel.save.summary.result
    if not (ending and result):
        words = tag("p.legend", "Here the game was put away, to be taken up another evening.")
        return tag("section", tag("h2", tag("small", "To be continued")), words, id="end")
    endings = reel.save.content.adventure.endings
    key = next(
        (e.painting for e in endings if (e.result, e.name, e.text) == (result, ending.title, ending.text)),
        None,
    )
    return joined(
        tag(
            "header",
            _painting(reel, key, result),
            tag("div", tag("p", "The end"), tag("h1", ending.title)),
            id="end",
        ),
        tag("section", tag("div.told", _paragraphs(ending.text))),
    )


def _reckoning(reel: Replay, tale: Story) -> Markup:
    ending = reel.save.summary.ending
    figures = [
        *(
            [("Score", f"{ending.score} of 100"), ("Treasure", money_words(ending.treasure))]
            if ending
            else ()
        ),
        ("Places", str(len(tale.last.chart.areas))),
        ("Fights", str(sum(paragraph.kind == "fight" for paragraph in tale.paragraphs))),
        ("Foes slain", str(sum(not hero for _, hero in tale.deaths))),
        ("Time below", time_words(tale.last.clock)),
    ]
    return tag("dl.reckoning", [tag("div", tag("dt", name), tag("dd", value)) for name, value in figures])


def _style() -> Markup:
    fonts = Path(font_source_serif_pro.font_directory)
    faces = [
        f"@font-face{{font-family:Story;font-style:{style};"
        f"src:url({embedded((fonts / f'SourceSerifPro-{face}.ttf').read_bytes(), 'font/ttf')})}}\n"
        for style, face in (("normal", "Regular"), ("italic", "It"))
    ]
    return Markup("".join(faces) + Path(__file__).with_name("story.css").read_text(encoding="utf-8"))
