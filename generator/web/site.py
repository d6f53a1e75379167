"""The static site: every page and file that needs no server, by its path."""

import hashlib
import json
import posixpath
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote

from ...rules.edition import Edition
from ...rules.errors import BadInput
from ...rules.shelf import Shelf
from ...templates.environment import make_environment
from ...templates.static_files import static_files
from ..order import PackOrder
from ..pack import make_pack
from .app_icon import app_icon
from .card_files import card_pdf, card_png
from .card_page import card_page
from .embed import element_script, embed_page
from .links import SOMEWHERE, THEMES, static_links

ICON_SIZES = (180, 192, 512)
# File, label, paper, large print.
PACKS = (
    ("pack-a4.pdf", "A4", "a4", False),
    ("pack-letter.pdf", "US Letter", "letter", False),
    ("pack-large-print.pdf", "Large print", "a4", True),
)


class Site(NamedTuple):
    files: dict[str, bytes]  # in the order in which to publish them
    notices: list[str]


def build_site(shelf: Shelf, url: str | None, on_game: Callable[[], None] = lambda: None) -> Site:
    """`url` is where it will be published, if known. `on_game` is called as each is done."""
    editions = shelf.editions()
    builder = _Builder(url)
    packs = list(builder.add_packs(editions))
    for edition in editions:
        builder.add_game(edition)
        on_game()
    builder.add_page("", "site/index.html", {"editions": editions, "packs": packs})
    builder.add_page("dice/", "roller.html", {})
    builder.add_page("pad/", "pad.html", {})
    builder.add_app()
    return Site(builder.files, list(dict.fromkeys(builder.notices)))


class _Builder:
    """Every link between pages is relative, so the site works under any path."""

    def __init__(self, url: str | None):
        self.url = url
        self.files: dict[str, bytes] = {}
        self.notices: list[str] = []
        self.root = "."  # the way to the top from the page being made
        self.templates = make_environment(self.page_address, self.asset_address)

    def page_address(self, path: str) -> str:
        is_folder = not posixpath.splitext(path)[1] and not path.endswith("/")
        return f"{self.root}{path}{'/' if is_folder else ''}"

    def asset_address(self, name: str) -> str:
        return f"{self.root}/assets/{name}"

    def add_packs(self, editions: list[Edition]) -> Iterator[dict[str, str | int]]:
        for name, label, paper, large_print in PACKS:
            try:
                order = PackOrder(
                    editions=tuple(editions), paper=paper, large_print=large_print, url=self.url
                )
                pack = make_pack(order)
            except BadInput as error:
                self.notices.append(f"The site has no {name}. {error}")
                continue
            self.files[f"packs/{name}"] = pack.pdf
            self.notices += pack.warnings
            yield {"path": f"/packs/{name}", "label": label, "pages": pack.pages}

    def add_game(self, edition: Edition) -> None:
        game_id = edition.game.id
        for theme in THEMES:
            paths = static_links("", game_id, theme)
            self.files[_file(paths.png)] = card_png(edition, theme)
            self.files[_file(paths.pdf)] = card_pdf(edition, theme, self.url)

            self.enter(paths.embed)
            play = static_links(self.url or self.root, game_id, theme).play
            self.files[_file(paths.embed)] = embed_page(edition, theme, play).encode()

            self.enter(paths.page)
            page = card_page(
                self.templates,
                edition,
                theme,
                links=static_links(self.url or SOMEWHERE, game_id, theme),
                near=static_links(self.root, game_id, theme),
                addressed=self.url is not None,
                themes={each: static_links(self.root, game_id, each).page for each in THEMES},
            )
            self.keep_page(paths.page, page)
        self.add_page(
            static_links("", game_id, "light").play, "site/play.html", {"edition": edition}
        )

    def add_page(self, path: str, template: str, values: dict[str, object]) -> None:
        self.enter(path)
        self.keep_page(path, self.templates.get_template(template).render(values))

    def enter(self, path: str) -> None:
        self.root = "/".join([".."] * path.count("/", 1)) or "."

    def keep_page(self, path: str, html: str) -> None:
        head = self.templates.get_template("site/head.html").render()
        self.files[_file(path)] = html.replace("</head>", f"{head}\n</head>", 1).encode()

    def add_app(self) -> None:
        """What makes it install and work offline. The service worker lists the rest: it is last."""
        self.files |= {f"assets/{name}": content for name, content in static_files().items()}
        self.files |= {f"icons/{size}.png": app_icon(size) for size in ICON_SIZES}
        self.files["embed.js"] = element_script()
        self.files["manifest.webmanifest"] = _manifest()
        self.files["service-worker.js"] = _service_worker(self.files)


def _file(address: str) -> str:
    path = unquote(address).lstrip("/")
    return f"{path}index.html" if not path or path.endswith("/") else path


def _manifest() -> bytes:
    icons = [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in ICON_SIZES
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": "Game night",
        "short_name": "Game night",
        "description": "Rule cards, dice and a score pad that work with no network.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f7f2e8",
        "theme_color": "#f7f2e8",
        "icons": icons,
        "shortcuts": [{"name": "Dice", "url": "dice/"}, {"name": "Score pad", "url": "pad/"}],
    }
    return json.dumps(manifest, indent=2).encode()


def _service_worker(files: dict[str, bytes]) -> bytes:
    """Any change to the site changes this script, which is how a browser learns of it."""
    digest = hashlib.sha256()
    for name, content in files.items():
        digest.update(name.encode() + content)
    # A folder is kept under its own address: some hosts redirect index.html to it.
    addresses = [f"./{quote(name).removesuffix('index.html')}" for name in files]
    settings = json.dumps({"version": digest.hexdigest()[:16], "addresses": addresses})
    return f"const SITE = {settings};\n\n".encode() + static_files()["site/service-worker.js"]
