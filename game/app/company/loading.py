"""Loads the content for a company's town, and for each chapter's adventure."""

from dataclasses import replace
from pathlib import Path

from game.app.content_loader import LoadedContent, LoadRequest, load_with_mods
from game.content.catalogue import Content
from game.content.definitions.campaigns import Chapter
from game.content.house_rule_selection import with_house_rules
from game.content.loading import is_lone_map
from game.content.packs.folders import is_pack
from game.content.packs.load_order import installed
from game.content.paths import is_file
from game.storage.mods import installed_mods

RULESET = "aff"  # the only one under which heroes grow


def town_content(loaded: LoadedContent) -> LoadedContent:
    """Returns content with every campaign in it. It is loaded afresh only if a mod that is out has chapters.

    Raises `ContentError`.
    """
    mods = (mod for mod in installed_mods()[0] if mod.enabled and mod.has_chapters)
    if any(mod not in loaded.applied for mod in mods):
        loaded = load_with_mods(replace(loaded.load_request, campaign=True))
    adventure = loaded.content.adventure
    if adventure.ruleset == RULESET:
        return loaded
    under_aff = replace(loaded.content, adventure=adventure.model_copy(update={"ruleset": RULESET}))
    return replace(loaded, content=under_aff)


def chapter_content(request: LoadRequest, chapter: Chapter, house: tuple[str, ...]) -> LoadedContent:
    """Loads a chapter's adventure, under the packs that the program began with. Raises `ContentError`."""
    owner = next((mod for mod in installed_mods()[0] if chapter.adventure in mod.adventures), None)
    mods = (*_named_packs(request), *request.mods)
    wanted = LoadRequest(chapter.adventure, mods, RULESET, owner.folder if owner else None, campaign=True)
    loaded = load_with_mods(wanted)
    return replace(loaded, content=under_house_rules(loaded.content, house))


def under_house_rules(content: Content, house: tuple[str, ...]) -> Content:
    """Turns on a company's house rules, passing over any whose mod has gone."""
    return with_house_rules(content, (id for id in house if id in content.house_rules))


def _named_packs(request: LoadRequest) -> list[str | Path]:
    """Returns the pack that was named in place of an adventure, if one was."""
    named = request.pack or request.adventure
    if not named or is_lone_map(path := Path(named)):
        return []
    return [named] if is_file(path) or is_pack(path) or installed(str(named)) else []
