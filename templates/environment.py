"""The one Jinja environment. It knows no Flask, so the server and the static site share it."""

from collections.abc import Callable

from jinja2 import Environment, PackageLoader, StrictUndefined

from .pictures import dice_in_text, die, icon


def make_environment(url: Callable[[str], str], asset: Callable[[str], str]) -> Environment:
    """`url("/dice")` gives a page's address, and `asset("base.css")` that of a file in static/."""
    environment = Environment(
        loader=PackageLoader("gamenight.templates", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(url=url, asset=asset, die=die, icon=icon)
    environment.filters.update(dice=dice_in_text, number=number)
    return environment


def number(value: int | float | None) -> str:
    """
    >>> number(-1250), number(None)
    ('−1,250', '–')
    """
    return "–" if value is None else f"{value:,}".replace("-", "−")
