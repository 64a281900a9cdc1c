"""Installing mods, and what is then loaded."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest

from game import ContentError, Refused, load
from game.app import content_loader
from game.content.paths import home
from game.storage import mods
from game.validation.floor_plan import plan_of
from tests.support.pack_editing import copy_of, edit
from tests.support.packs import CASES, write_mod

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "mods-1.json"


def mods_for(adventure):
    return [mod.folder for mod in mods.laid_over(adventure, mods.installed_mods()[0])]


def install_goblin(folder, id, fields):
    return mods.install(write_mod(folder / id, f"monsters: {{goblin: {{extends: goblin, {fields}}}}}", id=id))


@pytest.fixture
def rivals(tmp_path):
    return install_goblin(tmp_path, "stout", "stamina: 20"), install_goblin(tmp_path, "weak", "stamina: 1")


def goblin():
    return load("well", mods_for("well")).monsters["goblin"]


def listed():
    return [(mod.id, mod.enabled) for mod in mods.installed_mods()[0]]


def test_the_last_enabled_mod_has_the_last_word(rivals):
    assert goblin().stamina == 1
    mods.move("weak", -1)
    assert goblin().stamina == 20
    mods.enable("stout", False)
    assert goblin().stamina == 1
    assert (home() / "mods.json").read_text() == FORMAT_1.read_text()
    mods.remove("weak")
    assert (goblin().stamina, listed()) == (5, [("stout", False)])
    assert [path.name for path in (home() / "mods").iterdir()] == ["stout"]


def test_format_1_is_read(rivals):
    shutil.copy(FORMAT_1, home() / "mods.json")
    assert listed() == [("weak", True), ("stout", False)]


@pytest.mark.parametrize(("text", "words"), [("{", "damaged"), ('{"format": 2}', "newer")])
def test_a_list_that_cannot_be_used_is_set_aside(rivals, text, words):
    (home() / "mods.json").write_text(text)
    assert words in mods.installed_mods()[1]
    assert (home() / "mods.damaged-1.json").read_text() == text
    assert listed() == [("stout", False), ("weak", False)]


def test_conflicts_name_the_entry_or_room_and_who_loses(rivals, tmp_path):
    install_goblin(tmp_path, "named", "name: Hob")
    room = {"well": {"extends": "well", "rooms": {"17-rats-cell": {"map": "maps/well/17-rats-cell.tmx"}}}}
    for id in ("rats", "mice"):
        mods.install(write_mod(tmp_path / id, id=id, adventures=room))
    assert list(map(str, mods.conflicts("well"))) == [
        "The monster 'goblin': weak overrides stout",
        "The room 'well/17_rats_cell': mice overrides rats",
    ]
    mods.enable("weak", False)
    assert str(mods.conflicts("well")[1]) == "The monster 'goblin' is changed by stout, named"


def test_a_zipped_adventure_is_played_by_its_id_and_found_by_what_requires_it(tmp_path):
    yaml = "monsters: {bone_hound: {extends: bone_hound, skill: 9}}"
    harder = write_mod(tmp_path / "elsewhere" / "harder", yaml, id="harder", requires=["crypt"])
    with pytest.raises(ContentError, match="'crypt' is not among the mods"):
        mods.install(harder)
    crypt = mods.install(Path(shutil.make_archive(tmp_path / "Crypt v2", "zip", CASES, "crypt")))
    assert (crypt.name, crypt.adventures) == ("The Sexton's Crypt", ("crypt",))
    assert load(harder).monsters["bone_hound"].skill == 9
    assert mods.install(harder).changes == ("crypt",)
    assert mods_for("well") == []
    assert load("crypt", mods_for("crypt")).monsters["bone_hound"].skill == 9
    with pytest.raises(Refused, match="required by Harder"):
        mods.remove("crypt")


@pytest.mark.parametrize("name", ["template.tmx", "rooms.world"])
def test_a_lone_map_brings_the_files_that_it_links_to(tmp_path, name):
    folder = copy_of("tiled", tmp_path)
    plan, mod = plan_of(load(folder / name).floors[0]), mods.install(folder / name)
    shutil.rmtree(folder)
    assert plan_of(load(mod.adventures[0]).floors[0]) == plan
    assert not (mod.folder / "csv.tmx").exists()


def test_a_faulty_pack_is_refused_and_the_installed_one_stays(tmp_path):
    pack = copy_of("crypt", tmp_path)
    mods.install(pack)
    edit(pack / "monsters.yaml", "stamina: 7", "stamina: 8")
    with pytest.raises(mods.AlreadyInstalled):
        mods.install(pack)
    mods.install(pack, replace=True)
    edit(pack / "pack.yaml", "- give: bronze_key", "- give: rope")
    with pytest.raises(ContentError, match="nothing gives 'bronze_key'") as raised:
        mods.install(pack, replace=True)
    assert raised.value.problems[0].file == str(pack / "crypt.tmx")
    assert load("crypt").monsters["bone_hound"].stamina == 8
    assert [path.name for path in (home() / "mods").iterdir()] == ["crypt"]


def test_a_mod_that_breaks_later_is_listed_with_its_problems(rivals):
    (rivals[0].folder / "content.yaml").write_text("monsters:\n\tbat: {}")
    assert [len(mod.problems) for mod in mods.installed_mods()[0]] == [1, 0]
    mods.remove("stout")


def test_what_cannot_be_done_is_refused(tmp_path):
    with pytest.raises(Refused, match="cannot have the id 'well'"):
        mods.install(write_mod(tmp_path / "mod", id="well"))
    with pytest.raises(ContentError, match="not a pack"):
        mods.install(tmp_path / "mod" / "content.yaml")
    with pytest.raises(Refused, match="not installed"):
        mods.remove("../mod")


def install_by_hand(count, faulty=()):
    """Switched on, as if each had been sound when it was installed."""
    ids = [f"mod{n:02}" for n in range(count)]
    for n, id in enumerate(ids):
        write_mod(
            home() / "mods" / id, f"items: {{{id}: {{{'nme' if n in faulty else 'name'}: Thing}}}}", id=id
        )
        mods.enable(id)
    return ids


def test_switches_made_at_the_same_moment_are_all_kept():
    ids = install_by_hand(12)
    with ThreadPoolExecutor(4) as copies:
        list(copies.map(lambda id: mods.enable(id, False), ids))
    assert listed() == [(id, False) for id in ids]


def test_moving_one_mod_leaves_the_rest_as_another_copy_put_them():
    first, second, third, fourth = install_by_hand(4)
    mods.move(fourth, -1)
    mods.move(first, 1)
    mods.move(second, -1)
    assert [id for id, _ in listed()] == [second, first, fourth, third]


def test_a_list_that_cannot_be_read_is_not_written_over(monkeypatch):
    first, second = install_by_hand(2)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", Mock(side_effect=PermissionError(13, "Permission denied")))
        with pytest.raises(Refused, match="Permission denied"):
            mods.enable(first, False)
    assert listed() == [(first, True), (second, True)]


@pytest.mark.parametrize("faulty", [{0}, {31}, {7, 8, 49}])
def test_faulty_mods_among_fifty_are_found_in_a_few_loads(monkeypatch, faulty):
    ids = install_by_hand(50, faulty)
    monkeypatch.setattr(content_loader, "playable", loads := Mock(wraps=content_loader.playable))
    found = content_loader.load_with_mods(content_loader.LoadRequest(CASES / "crypt"))
    assert [mod.id for mod in found.left_out] == [ids[n] for n in sorted(faulty)]
    assert [id for id in ids if id in found.content.items] == [
        id for n, id in enumerate(ids) if n not in faulty
    ]
    assert loads.call_count <= 3 + 2 * len(faulty)


def test_the_list_of_mods_finds_the_faulty_one_in_a_few_loads(monkeypatch):
    ids = install_by_hand(20, {9})
    monkeypatch.setattr(mods, "playable", loads := Mock(wraps=mods.playable))
    faults = mods.faults(mods.installed_mods()[0])
    assert [id for id in ids if faults[id]] == [ids[9]]
    assert loads.call_count <= 4


def test_a_mod_whose_fault_shows_in_another_pack_is_found_too():
    ids = install_by_hand(6)
    write_mod(home() / "mods" / "broken", "items: {odd: {nme: Thing}}", id="broken")
    write_mod(home() / "mods" / ids[4], id=ids[4], requires=["broken"])
    assert [
        mod.id for mod in content_loader.load_with_mods(content_loader.LoadRequest(CASES / "crypt")).left_out
    ] == [ids[4]]
