import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.storage.settings import Settings, load_settings, save_settings, settings_file


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def write(data):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_bytes(data)


def test_a_first_run_has_the_usual_settings_and_writes_nothing(home):
    assert load_settings() == (Settings(), "")
    assert not home.exists()


def test_settings_come_back_as_they_were_saved(home):
    chosen = Settings(text_scale=1.5, music=0, window=(1600, 900), keys={"up": ("Ц",)}, hints_seen=("walk",))
    assert save_settings(chosen) == ""
    assert load_settings() == (chosen, "")
    assert [path.name for path in home.iterdir() if path.name != ".lock"] == ["settings.json"]


def test_a_file_of_format_1_opens_whole():
    stored = (Path(__file__).parents[1] / "fixtures" / "settings-1.json").read_bytes()
    write(stored)
    settings, notice = load_settings()
    assert notice == ""
    assert json.loads(stored).items() <= settings.model_dump(mode="json").items()


def test_a_file_from_an_editor_or_a_later_version_loads():
    write(b'\xef\xbb\xbf{"text_scale": 2, "holograms": true}\r\n')
    assert load_settings() == (Settings(text_scale=2), "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "JSON"),
        (b'{"text_scale": 1.', "JSON"),
        (b"\xff\xfe\x00", "JSON"),
        (b"[" * 5000, "JSON"),
        (b"[1, 2]", "object"),
        (b'{"text_scale": 40}', "text_scale"),
        (b'{"music": NaN}', "music"),
        (b'{"keys": {"up": 3}}', "keys"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_file_is_set_aside_whole_with_a_notice(home, data, cause):
    write(data)
    settings, notice = load_settings()
    assert settings == Settings()
    assert cause in notice and "settings.damaged-1.json" in notice
    assert (home / "settings.damaged-1.json").read_bytes() == data
    assert load_settings() == (Settings(), "")


def test_a_second_damaged_file_does_not_replace_the_first(home):
    for data in (b"one", b"two"):
        write(data)
        load_settings()
    assert [path.read_bytes() for path in sorted(home.iterdir())] == [b"one", b"two"]


def test_a_home_that_cannot_be_used_gives_notices_not_errors(home):
    home.write_text("a file where the folder should be")
    assert "could not be used" in load_settings()[1]
    assert "could not be saved" in save_settings(Settings())


def changed(settings, **changes):
    """As a running copy does that began with `settings`."""
    now = settings.model_copy(update=changes)
    assert save_settings(now, settings) == ""
    return now


def test_two_copies_keep_each_others_changes_hints_and_keys():
    one = two = load_settings()[0]
    one = changed(one, text_scale=1.5, hints_seen=("walk",), keys={"search": ("G",)})
    two = changed(two, music=0.0, hints_seen=("fight",), keys={"flee": ("K",)})
    keys = {"search": ("G",), "flee": ("K",)}
    assert load_settings() == (Settings(text_scale=1.5, music=0, hints_seen=("walk", "fight"), keys=keys), "")
    changed(one, hints_seen=(), keys={})
    changed(two, hints_seen=("fight", "dark"))
    assert load_settings() == (Settings(text_scale=1.5, music=0, hints_seen=("dark",)), "")


def test_two_copies_never_leave_one_key_on_two_commands():
    changed(Settings(), keys={"search": ("G",)})
    changed(Settings(), keys={"flee": ("G",)})
    assert load_settings()[0].keys == {"flee": ("G",)}


def test_a_change_keeps_the_settings_of_a_later_version():
    write(b'{"holograms": true}')
    changed(Settings(), music=0.0)
    assert json.loads(settings_file().read_bytes())["holograms"] is True


def test_a_file_damaged_since_launch_is_set_aside_and_not_written_over(home):
    write(b'{"text_scale": 1.')
    assert "set aside" in save_settings(Settings(speed=2, music=0), Settings(speed=2))
    assert (home / "settings.damaged-1.json").read_bytes() == b'{"text_scale": 1.'
    assert load_settings() == (Settings(speed=2, music=0), "")


def test_changes_made_at_the_same_moment_are_all_kept():
    hints = [f"hint {n}" for n in range(24)]
    with ThreadPoolExecutor(4) as copies:
        list(copies.map(lambda hint: changed(Settings(), hints_seen=(hint,)), hints))
    assert set(load_settings()[0].hints_seen) == set(hints)
