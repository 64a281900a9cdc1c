"""Which commands take up installed mods, and `play --watch --text`."""

import io
import json

from game.cli import main
from game.content.paths import home, installed_packs
from game.storage.mods import install
from tests.support.packs import write_mod, write_pack

HALL = "#####\n#@.>#\n#####"


class Typist(io.StringIO):
    """Before each answer, does whatever comes first in the list."""

    def __init__(self, *script):
        super().__init__()
        self._script = iter(script)

    def readline(self):
        while callable(line := next(self._script, "")):
            line()
        return line and f"{line}\n"


def play(monkeypatch, capsys, *arguments, script=()):
    monkeypatch.setattr("sys.stdin", Typist(*script))
    assert main(["play", "--text", *map(str, arguments)]) == 0
    return capsys.readouterr()


def test_installed_mods_reach_play_but_not_check(tmp_path, monkeypatch, capsys):
    yaml = "heroes: {dwarf: {extends: dwarf, name: Borin}}\nmonsters: {imp: {extends: goblin}}"
    install(write_mod(tmp_path / "names", yaml, id="names"))
    pack = write_pack(tmp_path / "pack", HALL)
    told = play(monkeypatch, capsys, pack, "--party", "dwarf")
    assert "Borin" in told.out and "With your mods: Names." in told.err
    main(["check", str(pack), "--json"])
    assert "imp" not in json.loads(capsys.readouterr().out)["monsters"]
    (installed_packs() / "names" / "content.yaml").write_text("heroes: [")
    told = play(monkeypatch, capsys, pack, "--party", "dwarf")
    assert "Borin" not in told.out and "The mod 'Names' is left out" in told.err


def test_an_installed_adventure_is_offered(tmp_path, monkeypatch, capsys):
    install(write_pack(tmp_path / "pack", HALL))
    told = play(monkeypatch, capsys, script=["test"]).out
    assert "1. The Well." in told and "Lanternfall: Test." in told


def test_an_edit_is_taken_up_at_the_next_question(tmp_path, monkeypatch, capsys):
    pack = write_pack(tmp_path / "pack", HALL)

    def save(field):
        return lambda: (pack / "content.yaml").write_text(
            f"heroes: {{dwarf: {{extends: dwarf, {field}: Borin}}}}"
        )

    script = [save("nmae"), "search", save("name"), "search"]
    told = play(monkeypatch, capsys, pack, "--party", "dwarf", "--watch", script=script).out
    before, after = told.split("Reloaded content.yaml.")
    assert "content.yaml:1: error" in before and "Borin" not in before
    assert "Borin" in after and "is saved" not in after
    assert not [path for path in home().rglob("*") if path.is_file()]
