"""gamenight site: everything that needs no server, as static files."""

import sys
from pathlib import Path

import click

from ..generator.public_url import public_url
from ..rules.shelf import Shelf
from .shelf_options import shelf_options


@click.command()
@click.option(
    "-o",
    "--output",
    "folder",
    required=True,
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="The folder to write. Other files in it are left alone.",
)
@click.option(
    "--url", metavar="BASE", help="Where it will be published: for QR codes and link previews."
)
@shelf_options()
def command(shelf: Shelf, folder: Path, url: str | None) -> None:
    """Write cards, embeds, packs, dice and a score pad as a static site."""
    from ..generator.web.site import build_site
    from ..generator.web.site_folder import write_site

    base = None if url is None else public_url(url)
    games = len(shelf.editions())
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=games, label="Drawing", file=sys.stderr, hidden=hidden) as bar:
        site = build_site(shelf, base, lambda: bar.update(1))
    for notice in (*site.notices, *write_site(folder, site.files)):
        click.echo(f"gamenight: {notice}", err=True)
    megabytes = sum(map(len, site.files.values())) / 1e6
    click.echo(f"Wrote {folder}: {len(site.files):,} files, {megabytes:.1f} MB.")
    click.echo("Publish the folder on any web host. Over https it installs and works offline.")
