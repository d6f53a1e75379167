"""Real dice and the plain pad, with sums that follow from the rules."""

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible


@pytest.mark.parametrize(
    ("game", "taps", "said"),
    [
        ("catego", ["Column 12", "9"], "Ann put 9 in column 12."),
        ("cinq-o", ["30"], "Ann scored 30 points."),
        ("farkle", ["350"], "Ann banked 350."),
        ("golden-sixteen", ["14"], "Ann made 14."),
        ("liars-dice", ["Bo"], "Bo loses a die."),
        ("shut-the-box", ["0"], "Ann scored 0."),
        ("six-six-six", ["Bo"], "Bo loses a life."),
        ("take-back-toe", ["Bo"], "Bo made three equal stacks."),
        ("yahtzee", ["Full house", "25"], "Ann scored 25 in Full house."),
        ("score-pad", ["Bo", "Minus", "7", "Write"], "Bo scored -7."),
    ],
)
def test_the_pad(night, game, taps, said):
    table = night.table(game).host()
    if game != "score-pad":
        table.tap("Score pad")
    for words in taps[:-1]:
        table.tap(words)
    assert_accessible(table.page)
    table.tap(taps[-1])
    expect(table.board.locator(".happened")).to_have_text(said)


def test_real_dice_mix_with_the_phones(night):
    table = night.table("yahtzee").host()
    table.tap("Real dice")
    table.enter_dice(3, 1, 3, 6, 3)
    for position in (0, 2, 4):
        table.tap(table.board.locator(f"[data-key=die{position}]"))
    expect(table.dock.locator("[data-slot]:visible")).to_have_count(2)
    assert_accessible(table.page)
    table.enter_dice(5, 5)
    assert table.faces() == [3, 5, 3, 5, 3]
    for box in ("Full house 25", "Threes 9", "Chance 19", "Yahtzee 0"):
        expect(table.button(box)).to_be_visible()
    table.tap("Phone rolls")
    table.tap("Roll 2 dice")
    assert table.faces()[::2] == [3, 3, 3]


def test_farkle_shows_what_a_selection_is_worth(night):
    table = night.table("farkle").host()
    table.tap("Real dice")
    table.enter_dice(4, 5, 4, 2, 4, 5)
    for position in (5, 0, 2):
        table.tap(table.board.locator(f"[data-key=die{position}]"))
    expect(table.dock.get_by_text("Every die you keep must score")).to_be_visible()
    table.tap(table.board.locator("[data-key=die4]"))
    expect(table.board.get_by_text("+450")).to_be_visible()
    table.tap("Keep, roll 2")
    assert night.view()["state"]["kept"] == [0, 2, 4, 5]
    table.enter_dice(2, 3)
    expect(table.board.get_by_text("Farkle!")).to_be_visible()
    assert table.scores() == ["0", "0"]


def test_the_bid_picker_offers_only_raises(night):
    night.table("liars-dice", options={"dice": 3, "bidding": "quantity-first"})
    night.move(0, "roll", faces=[4, 1, 2])
    night.move(1, "roll", faces=[4, 6, 6])
    night.move(0, "bid", quantity=3, face=4)
    table = night.host()
    table.tap("I'm Bo")
    quantities = table.dock.locator(".quantities button:visible")
    expect(quantities).to_have_text(["4", "5", "6"])
    table.tap("5", table.dock.get_by_role("group", name="Face"))
    expect(quantities).to_have_text(["3", "4", "5", "6"])
    table.tap("3", table.dock.get_by_role("group", name="How many"))
    table.tap("2", table.dock.get_by_role("group", name="Face"))
    expect(table.button("Bid 4 × 2")).to_be_visible()
    table.tap("Challenge")
    marked = table.board.locator(".hands .marked")
    assert marked.evaluate_all("dice => dice.map(die => die.dataset.face)") == ["4", "1", "4"]
    expect(table.board.locator(".stamp")).to_have_text("Bo loses a die")
    assert_accessible(table.page)


def test_a_virtual_table_offers_no_other_way(night):
    table = night.table("farkle", rolling="virtual").host()
    expect(table.button("Roll 6 dice")).to_be_visible()
    expect(table.button("Real dice|Score pad")).to_have_count(0)
