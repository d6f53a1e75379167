"""gamenight backup: a whole copy of the database, even while people play."""

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--database",
    envvar="GAMENIGHT_DATABASE",
    metavar="URL",
    help="sqlite:///FILE. Default: the one that serve uses.",
)
def command(file: Path, database: str | None) -> None:
    """Copy the SQLite database to FILE; the server may be running."""
    from ..api.settings import default_database
    from ..api.storage.sqlite_file import copy_database

    copy_database(database or default_database(), file)
    click.echo(f"Wrote {file} ({file.stat().st_size / 1000:,.0f} kB).")
