"""Pictures of a PDF's pages."""

from collections.abc import Sequence
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL import Image

# PDFium must never run in two threads at once.
PDFIUM = Lock()
CARD_WIDTH = 744  # pixels: a poker card at 300 dpi


def page_images(
    pdf: bytes, *, width: int = CARD_WIDTH, first: int | None = None
) -> list[Image.Image]:
    """Every page, or the `first` few, each `width` pixels wide."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        try:
            images = []
            for index in range(len(document))[:first]:
                page = document[index]
                # The renderer rounds up.
                bitmap = page.render(scale=(width - 0.01) / page.get_width())  # pyright: ignore[reportArgumentType]
                images.append(bitmap.to_pil().convert("RGB"))
                bitmap.close()
            return images
        finally:
            document.close()


def pdf_to_png(pdf: bytes, *, width: int = CARD_WIDTH, page: int | None = None) -> bytes:
    """One page, counted from 0, or else all of them side by side."""
    images = page_images(pdf, width=width, first=None if page is None else page + 1)
    file = BytesIO()
    _side_by_side(images if page is None else images[page:]).save(file, "PNG")
    return file.getvalue()


def _side_by_side(images: Sequence[Image.Image]) -> Image.Image:
    size = (sum(image.width for image in images), max(image.height for image in images))
    whole = Image.new("RGB", size, "white")
    for index, image in enumerate(images):
        whole.paste(image, (index * image.width, 0))
    return whole
