"""The menus of mods and of settings, in the terminal."""

import io

import pytest

from game import load
from game.app.content_loader import LoadRequest, load_with_mods
from game.app.menus.mods import ModsMenu
from game.app.mod_manager import ModManager
from game.storage.mods import install, installed_mods
from game.storage.remembered_maps import recall
from game.storage.settings import load_settings
from game.terminal.console import Terminal
from game.terminal.menu_renderer import MenuRenderer
from tests.support.packs import write_mod
from tests.terminal.console_driver import choosing, transcript


def goblins(folder, id, stamina):
    return write_mod(folder / id, f"monsters: {{goblin: {{extends: goblin, stamina: {stamina}}}}}", id=id)


def visit_mods(*lines):
    """Types these lines, and returns what was printed and the goblins' STAMINA in the next game."""
    mods, screen = ModManager(load_with_mods(LoadRequest())), io.StringIO()
    keys = io.StringIO("".join(f"{line}\n" for line in lines))
    MenuRenderer(Terminal(keys, screen)).run(ModsMenu(mods))
    if mods.stale:
        mods.reload()
    return screen.getvalue(), mods.content.monsters["goblin"].stamina


def test_a_mod_is_installed_from_a_typed_path(tmp_path):
    told, stamina = visit_mods("add", "install", f"'{goblins(tmp_path / 'my mods', 'giants', 12)}'", 0, 0)
    assert "Giants is installed." in told and stamina == 12


def test_an_installed_mod_is_replaced_only_when_the_player_is_sure(tmp_path):
    install(goblins(tmp_path / "old", "giants", 12))
    new = goblins(tmp_path / "new", "giants", 20)
    told, stamina = visit_mods("add", "install", new, "not", "install", new, "replace", 0, 0)
    assert told.count("Replace it?") == 2 and told.count("Giants is installed.") == 1 and stamina == 20


@pytest.mark.parametrize("path", ["no/such/pack", "~no-such-user/pack", "x" * 300])
def test_a_path_that_leads_nowhere_is_asked_for_again(path):
    told, _ = visit_mods("add", "install", path, "", 0, 0)
    assert "There is nothing at" in told and told.count("Path: ") == 2 and not installed_mods()[0]


def test_a_faulty_mod_is_placed_and_not_installed(tmp_path):
    faulty = write_mod(tmp_path / "bad", "monsters:\n  imp:\n    extends: gobiln\n")
    told, _ = visit_mods("add", "install", faulty, 0, 0)
    assert "content.yaml, line 3" in told and "Did you mean 'goblin'?" in told and not installed_mods()[0]


def test_mods_are_ordered_and_removed(tmp_path):
    install(goblins(tmp_path, "giants", 12)), install(goblins(tmp_path, "runts", 3))
    told, stamina = visit_mods(1, 3, 0, 0)
    assert "Runts overrides Giants." in told and "Giants overrides Runts." in told and stamina == 12
    assert visit_mods(2, "remove", "remove", 0)[1] == 3
    assert [mod.id for mod in installed_mods()[0]] == ["runts"]


def test_settings_are_kept_and_old_maps_can_be_forgotten_there():
    content = load(ruleset="classic")
    transcript(content, choosing("^Journal", "^Give up", "^(Yes|Give up)"), ["mercenary"])
    assert recall(content)
    steps = "^Journal", "^Settings", "^Always test LUCK: Off", "^Forget the old maps", "^Forget them"
    assert "Always test LUCK: On" in transcript(load(), choosing(*steps), ["mercenary"])
    assert load_settings()[0].always_test_luck and not recall(content)
