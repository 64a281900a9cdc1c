"""The parts of a download's build that need no freezing. `python -m tools.package` tries the rest."""

import sys
from pathlib import Path

import pytest

from game.export.html_page import FONTS
from game.ui.widgets.fonts import FACES
from tools.package import smoke_test
from tools.package.licences import dependencies, licences
from tools.package.native_libraries import NOTICES, libraries, unlisted
from tools.package.trimming import needed_files

ROOT = Path(__file__).parents[2]
ENTRY = ROOT / "tools" / "package" / "entry.py"


def as_if_frozen(folder, matcher):
    """A program that starts `matcher` for a world's patterns, as a download starts itself."""
    (script := folder / "program.py").write_text(f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
sys.frozen = True
from game.cli import main
from game.content.tiled import world_patterns
start = "import sys; sys.path.insert(0, sys.argv.pop(1)); "
world_patterns._ARGUMENTS[:0] = ["-c", start + {matcher!r}, sys.path[0]]
raise SystemExit(main())
""")
    return smoke_test.Download([sys.executable, str(script)], folder)


def test_the_entry_script_matches_world_patterns(tmp_path):
    matcher = f"import runpy; runpy.run_path({str(ENTRY)!r}, run_name='__main__')"
    smoke_test.world_patterns(as_if_frozen(tmp_path, matcher))
    assert "hall" in (tmp_path / "pack/maps/own/rooms.world").read_text()  # it came to its second pattern


@pytest.mark.parametrize(
    "matcher", ["sys.exit(2)", "print([[]])", """print('[[["room-0-0.tmx", "0", "0"]]]')"""]
)
def test_the_smoke_test_fails_a_matcher_that_stops_or_finds_nothing_or_everything(tmp_path, matcher):
    with pytest.raises(smoke_test.Failed, match="'check pack' exited with"):
        smoke_test.world_patterns(as_if_frozen(tmp_path, matcher))


def test_the_smoke_test_fails_a_window_that_closes_or_begins_no_game(tmp_path, monkeypatch):
    with pytest.raises(smoke_test.Failed, match="closed by itself"):
        smoke_test.window(smoke_test.Download([sys.executable, "-c", ""], tmp_path))
    monkeypatch.setattr(smoke_test, "SECONDS", 0)
    monkeypatch.setattr(smoke_test, "WINDOW_SECONDS", 0.1)
    with pytest.raises(smoke_test.Failed, match="began no game"):
        smoke_test.window(
            smoke_test.Download([sys.executable, "-c", "import time; time.sleep(60)"], tmp_path)
        )


def test_trimming_keeps_the_faces_in_use_and_one_of_each_library():
    kept = [*(f"files/{name}" for name in {*FONTS.values(), *(face.name for face in FACES.values())})]
    kept += ["SDL2.dll", "pygame/SDL2_ttf.dll", "libfreetype-c5.so.6", "game/_data/maps/mint/rooms/a.tmx"]
    dropped = ["files/SourceSerifPro-Bold.otf", "pygame/SDL2.dll", "libmvec.so.1", "libstdc++.so.6"]
    assert [place for place, _, _ in needed_files([(each, "", "DATA") for each in kept + dropped])] == kept


def test_a_native_library_with_no_known_licence_is_named(tmp_path):
    known = ["libSDL2-2-50d1.0.so.0.3200.10", "SDL2_mixer.dll", "libxmp.4.7.4.dylib", "math.abi3.so", "a.pyd"]
    for name in (*known, "libnew.so.1", "NEW.DLL", "libzzz.1.dylib", "a.sound.ogg"):
        (tmp_path / name).touch()
    assert unlisted(tmp_path) == ["NEW.DLL", "libnew.so.1", "libzzz.1.dylib"]


def test_the_licences_have_the_text_for_each_package_and_each_library_that_is_carried(tmp_path):
    (tmp_path / "libwavpack-1.dll").touch()
    text = licences(tmp_path)
    assert "WavPack\n  Files: libwavpack-1.dll\n  Licence: BSD-3-Clause. See 'Notice: wavpack'" in text
    assert "David Bryant" in text
    assert "libxmp" not in text
    assert all(f"\n{each.name} {each.version}\n" in text for each in dependencies("lanternfall"))
    assert "Licence: see its project page" not in text


def test_each_library_leads_to_a_licence_and_each_notice_is_used():
    packages = {"Python", *(each.name for each in dependencies("lanternfall"))}
    assert [each.name for each in libraries() if not each.notice and each.within not in packages] == []
    assert {each.notice for each in libraries()} - {""} == {path.name for path in NOTICES.iterdir()}
