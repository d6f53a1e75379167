import errno

import pytest

from gamenight.rules.atomic_file import replacing, write_file
from gamenight.rules.errors import BadInput


def test_a_failure_leaves_the_earlier_file_and_no_litter(tmp_path):
    target = tmp_path / "pack.pdf"
    write_file(target, b"earlier")
    with pytest.raises(BadInput, match="No space left"), replacing(target) as draft:
        draft.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"earlier"]


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_file(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes() == b"new"


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(BadInput, match="folder"):
        write_file(tmp_path, b"")
