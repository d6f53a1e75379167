"""Writing a site into a folder that may hold other people's files.

A record in the folder keeps a fingerprint of each file written. Only a file that still matches
its fingerprint is ever replaced or removed.
"""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from ...rules.atomic_file import write_file
from ...rules.errors import BadInput

RECORD = ".gamenight-site.json"


class _Record(msgspec.Struct):
    format: Literal[1]
    files: dict[str, list[str]]


def write_site(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Write the files in order, or refuse before writing any. Gives notices for the user."""
    try:
        return _write_site(folder, files)
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or folder}: {error.strerror}.") from None


def _write_site(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"Cannot write a site into {folder}: it is not a folder.")
    earlier = _read_record(folder)
    wanted = {name: _fingerprint(content) for name, content in files.items()}
    found = {name: _found(folder, name) for name in {*earlier, *files}}
    ours = {name for name, fingerprints in earlier.items() if found[name] in fingerprints}
    to_write = [name for name in files if found[name] != wanted[name]]
    if in_the_way := [name for name in to_write if found[name] and name not in ours]:
        others = f" and {len(in_the_way) - 1} more" if len(in_the_way) > 1 else ""
        raise BadInput(
            f"Nothing was written: it would overwrite {folder / in_the_way[0]}{others}, which "
            "gamenight did not write or someone has changed. Move that away, or use another folder."
        )

    # Recorded first, old and new, so that a run that is cut short can be run again.
    during = {name: [found[name]] for name in ours}
    for name in to_write:
        during.setdefault(name, []).append(wanted[name])
    _write_record(folder, during)
    for name in to_write:
        write_file(folder / name, files[name])
    for name in ours - files.keys():
        _remove(folder, name)
    _write_record(folder, {name: [wanted[name]] for name in during if name in files})
    return [
        f"{folder / name} is no longer part of the site. It has been changed, so it was kept."
        for name in sorted(earlier.keys() - files.keys() - ours)
        if found[name]
    ]


def _found(folder: Path, name: str) -> str:
    """The fingerprint of what is there: "" for nothing, and "?" for anything but a plain file."""
    relative = Path(name)
    if relative.anchor or ".." in relative.parts:
        return "?"
    for parent in relative.parents[:-1]:
        if (folder / parent).is_symlink() or (folder / parent).is_file():
            return "?"
    path = folder / relative
    if path.is_symlink() or (path.exists() and not path.is_file()):
        return "?"
    return _fingerprint(path.read_bytes()) if path.exists() else ""


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with suppress(OSError):  # stops at the first folder that holds something
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _read_record(folder: Path) -> dict[str, list[str]]:
    try:
        files = msgspec.json.decode((folder / RECORD).read_bytes(), type=_Record).files
    except FileNotFoundError:
        return {}
    except msgspec.DecodeError:
        raise BadInput(
            f"{folder / RECORD} is damaged or from a newer gamenight, so there is no telling "
            "which files may be replaced. Use another folder."
        ) from None
    return {name: [mark for mark in marks if len(mark) == 64] for name, marks in files.items()}


def _write_record(folder: Path, files: dict[str, list[str]]) -> None:
    write_file(folder / RECORD, msgspec.json.encode(_Record(1, files), order="sorted"))


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
