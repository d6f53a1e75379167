"""A pack and its preview, as plain values.

A server calls these in its worker, so the PDF libraries are imported only when they run.
"""

from io import BytesIO
from typing import NamedTuple

from ..order import PackOrder

PREVIEW_PAGES = 4
PREVIEW_WIDTH = 520


class Preview(NamedTuple):
    pages: int
    pictures: list[bytes]
    warnings: tuple[str, ...]


def pack_pdf(order: PackOrder) -> tuple[bytes, int]:
    """The PDF and its number of pages."""
    from ..pack import make_pack

    pack = make_pack(order)
    return pack.pdf, pack.pages


def pack_preview(order: PackOrder) -> Preview:
    from ..pack import make_pack
    from ..picture import page_images

    pack = make_pack(order)
    pictures = []
    for page in page_images(pack.pdf, width=PREVIEW_WIDTH, first=PREVIEW_PAGES):
        png = BytesIO()
        page.quantize(64).save(png, "PNG")
        pictures.append(png.getvalue())
    return Preview(pack.pages, pictures, tuple(pack.warnings))
