"""Writing a file so that a failure leaves the earlier one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import BadInput


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Give a path beside `target` to write, and rename it into place if all goes well."""
    real = Path(os.path.realpath(target))
    draft = real.with_name(f".gamenight-{os.urandom(6).hex()}.part")
    try:
        if real.exists() and not real.is_file():
            what = "a folder" if real.is_dir() else "not an ordinary file"
            raise BadInput(f"Cannot write {target}: it is {what}.")
        if not real.parent.exists():
            real.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(real)
    except OSError as error:
        raise BadInput(f"Cannot write {target}: {error.strerror or error}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_file(target: Path, data: bytes) -> None:
    with replacing(target) as draft:
        draft.write_bytes(data)
