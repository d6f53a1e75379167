"""What `gamenight serve` says when it starts."""

from collections.abc import Sequence

import click
import segno

from ..api.settings import Settings
from ..api.storage.address import parse_address, sqlite_file
from ..rules.names import counted


def banner(settings: Settings, own: str, home: Sequence[str]) -> str:
    """`own` is the address on this computer, and `home` are those on its networks."""
    address = settings.url or (home[0] if home else None)
    if address:
        lines = [
            "Game night is on. Scan this with a phone's camera:",
            "",
            *qr_lines(address),
            "",
            f"  On phones:         {click.style(address, bold=True)}",
            f"  On this computer:  {own}",
        ]
    else:
        lines = [
            f"Game night is on, for this computer only: {click.style(own, bold=True)}",
            "For phones, connect it to their network and start again without --host.",
        ]
    if home and not settings.url:
        lines += ["", *_if_unreachable(home)]
    database = parse_address(settings.database)
    place = sqlite_file(database) or f"PostgreSQL ({database.database})"  # never its password
    lines += ["", f"Tables are kept in {place}"]
    if settings.keep_days:
        lines.append(f"Each is removed once idle for {counted(int(settings.keep_days), 'day')}.")
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _if_unreachable(home: Sequence[str]) -> list[str]:
    lines = [
        "If a phone cannot reach it:",
        "  - Put it on this computer's Wi-Fi, not a guest network, with any VPN off.",
        "  - Let Python take incoming connections in this computer's firewall.",
        "  - Type the address with http://, not https://.",
        "  - Hotel and school Wi-Fi keeps devices apart: use a phone's hotspot.",
    ]
    if others := home[1:4]:
        lines.append(f"  - Try {' or '.join(others)}")
    return lines


def qr_lines(address: str) -> list[str]:
    """Two rows of the code to a line. Its colours are set, so it scans on a light terminal too."""
    rows = [list(row) for row in segno.make_qr(address, error="L").matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    lines = []
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        blocks = "".join("█▄▀ "[a + 2 * b] for a, b in zip(upper, lower, strict=True))
        lines.append("  " + click.style(blocks, fg="bright_white", bg="black"))
    return lines
