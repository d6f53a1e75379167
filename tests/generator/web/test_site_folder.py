import hashlib
import json

import pytest

from gamenight.generator.web import site_folder
from gamenight.generator.web.site_folder import RECORD, write_site
from gamenight.rules.errors import BadInput


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_rebuild_replaces_and_removes_only_its_own_files(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "a/x": b"1", "b/c/x": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "a/photo").write_bytes(b"mine")
    assert write_site(tmp_path, {"index.html": b"2"}) == []
    assert contents(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "a/photo": b"mine"}
    assert not (tmp_path / "b").exists()


@pytest.mark.parametrize("written_before", [False, True])
def test_someones_file_in_the_way_stops_everything(tmp_path, written_before):
    if written_before:
        write_site(tmp_path, {"index.html": b"1"})
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(BadInput, match=r"index\.html"):
        write_site(tmp_path, {"first": b"2", "index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_changed_file_that_the_site_drops_is_kept_with_a_notice(tmp_path):
    write_site(tmp_path, {"old.html": b"1"})
    (tmp_path / "old.html").write_bytes(b"mine")
    (notice,) = write_site(tmp_path, {})
    assert "old.html" in notice
    assert contents(tmp_path) == {"old.html": b"mine"}


def test_someones_identical_file_stays_theirs(tmp_path):
    (tmp_path / "same").write_bytes(b"1")
    write_site(tmp_path, {"same": b"1"})
    write_site(tmp_path, {})
    assert contents(tmp_path) == {"same": b"1"}


def test_it_does_not_write_through_a_link(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "site").mkdir()
    (tmp_path / "site/cards").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BadInput, match="cards"):
        write_site(tmp_path / "site", {"cards/x": b"1"})
    assert contents(tmp_path / "elsewhere") == {}


def test_a_record_cannot_reach_outside_the_folder(tmp_path):
    precious = tmp_path / "precious"
    precious.write_bytes(b"mine")
    marks = [hashlib.sha256(b"mine").hexdigest(), "?"]
    (tmp_path / "site").mkdir()
    record = {"format": 1, "files": {"../precious": marks, str(precious): marks}}
    (tmp_path / "site" / RECORD).write_text(json.dumps(record))
    write_site(tmp_path / "site", {})
    assert precious.read_bytes() == b"mine"


@pytest.mark.parametrize("record", ["{", '{"format": 2, "files": {}}'])
def test_an_unreadable_record_is_refused(tmp_path, record):
    (tmp_path / RECORD).write_text(record)
    with pytest.raises(BadInput, match="damaged or from a newer"):
        write_site(tmp_path, {"x": b"1"})


def test_a_run_that_is_cut_short_can_be_run_again(tmp_path, monkeypatch):
    write_site(tmp_path, {"a": b"1", "b": b"1"})
    write_file = site_folder.write_file

    def interrupted(path, content):
        if path.name == "b":
            raise KeyboardInterrupt
        write_file(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(site_folder, "write_file", interrupted)
        write_site(tmp_path, {"a": b"2", "new": b"2", "b": b"2"})
    write_site(tmp_path, {"a": b"3", "b": b"3"})
    assert contents(tmp_path) == {"a": b"3", "b": b"3"}
