"""The static site's icon on a home screen."""

import io

from PIL import Image, ImageDraw

_CANVAS = 1024  # drawn large and shrunk, for smooth edges
_GREEN = "#14614e"


def app_icon(size: int) -> bytes:
    """A die on green, as a PNG. It keeps within the middle circle, which no phone crops."""
    image = Image.new("RGB", (_CANVAS, _CANVAS), _GREEN)
    draw = ImageDraw.Draw(image)
    middle = _CANVAS // 2
    draw.rounded_rectangle((222, 222, 802, 802), radius=120, fill="#fffdf9")
    for across, down in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
        draw.circle((middle + across * 150, middle + down * 150), radius=58, fill=_GREEN)
    image = image.rotate(12, Image.Resampling.BICUBIC, fillcolor=_GREEN)
    png = io.BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).save(png, "PNG")
    return png.getvalue()
