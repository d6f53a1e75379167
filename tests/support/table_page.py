"""The table page as a player meets it: found by its words, and worked by taps."""

import re
import time
from math import dist

from playwright.sync_api import expect

from .browser import on_lan


class TablePage:
    def __init__(self, page):
        self.page = page
        self.board = page.locator(".board")
        self.dock = page.locator(".dock")
        self.panel = page.locator("#panel")
        self.prompt = page.locator(".prompt")
        self.winner = page.locator(".winner")
        self._last = None
        expect(page.locator(".screen")).to_be_visible()

    @property
    def code(self):
        return self.page.locator("#screen").get_attribute("data-code")

    @property
    def version(self):
        return int(self.page.locator(".screen").get_attribute("data-version"))

    @property
    def over(self):
        return self.winner.count() > 0

    def button(self, words, within=None):
        """By the whole of its name; `words` is a regular expression."""
        if within is None:
            within = self.panel if self.panel.is_visible() else self.page
        return within.get_by_role("button", name=re.compile(rf"^\s*({words})\s*$"))

    def offers(self, words):
        return self.button(words, self.dock).and_(self.page.locator(":enabled")).count() > 0

    def tap(self, target, within=None):
        """Tap a button, given by its words or a locator, and wait for what it set off."""
        button = (self.button(target, within) if isinstance(target, str) else target).first
        x, y, plays = button.evaluate(_AIM)
        # Two quick taps on one spot would count as a double tap.
        if self._last and dist((x, y), self._last[:2]) < 40:
            time.sleep(max(0, self._last[2] + 0.52 - time.monotonic()))
        button.tap()
        if plays:
            self._last = (x, y, time.monotonic())
        self.settle()

    def settle(self):
        expect(self.page.locator("body.busy")).to_have_count(0)

    def open(self, *path):
        """Tap through the bar and the panels."""
        for words in path:
            self.tap(words)
            expect(self.panel).to_be_visible()

    def close(self):
        self.tap("Close")

    def at(self, version):
        expect(self.page.locator(".screen")).to_have_attribute("data-version", str(version))

    def faces(self):
        dice = self.board.locator(".dice:not([hidden]) .die")
        return dice.evaluate_all("dice => dice.map(die => Number(die.dataset.face))")

    def scores(self):
        return [text.strip() for text in self.page.locator(".player .score").all_inner_texts()]

    def enter_dice(self, *faces):
        for face in faces:
            self.tap(self.dock.locator(f"[data-type='{face}']"))
        self.tap("Enter")

    def write(self, digits):
        within = self.panel if self.panel.is_visible() else self.dock
        for digit in str(digits):
            self.tap(within.locator(f"[data-digit='{digit}']"))
        self.tap("Write")


_AIM = """button => {
  button.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const selects = "[data-pick], [data-choose], [data-type], [data-digit], [data-fast]";
  return [x + width / 2, y + height / 2, !button.matches(selects)];
}"""


class Night:
    """Tables made through the API, and phones that come to them."""

    def __init__(self, server, phones):
        self.server, self.phones = server, phones
        self.code = self.key = None

    def table(self, game, players=("Ann", "Bo"), options=None, **settings):
        body = {"game": game, "players": list(players), "options": options or {}, **settings}
        answer = self.server.api("POST", "/tables", body)
        assert answer.status == 201, answer.text
        self.code, self.key = answer.json["code"], answer.json["host_key"]
        return self

    def host(self, **phone):
        return self.visitor(f"#key={self.key}", **phone)

    def guest(self, name, **phone):
        guest = self.visitor(**phone)
        guest.tap(f"I'm {name}")
        return guest

    def visitor(self, suffix="", **phone):
        return TablePage(self.phones(f"{self.server.url}/t/{self.code}{suffix}", **phone))

    def url(self, path=""):
        return on_lan(self.server.url + path)

    def api(self, method, path="", body=None):
        answer = self.server.api(method, f"/tables/{self.code}{path}", body, key=self.key)
        assert answer.status < 300, answer.text
        return answer.json if answer.body else None

    def move(self, seat, kind, **fields):
        return self.api("POST", "/moves", {"seat": seat, "move": {"type": kind, **fields}})

    def view(self):
        return self.api("GET")
