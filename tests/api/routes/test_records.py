import csv
import io

import pdfplumber
import pytest

from support.api import ok, refused


def csv_rows(table, **reading):
    data = table.ask("GET", "/export.csv").data
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), **reading))


def test_the_json_export_holds_the_game_so_far(api):
    table = api.table(options={"target": 500})
    table.move(0, "write", score=350)
    answer = table.ask("GET", "/export.json", key=None)
    export = ok(answer)
    assert (export["format"], export["over"], export["options"]["target"]) == (1, False, 500)
    assert [event["move"] for event in export["events"]] == [{"type": "write", "score": 350}]
    assert f"filename=farkle-{table.code}.json" in answer.headers["Content-Disposition"]


def test_the_csv_has_each_event_with_the_scores_after_it(api):
    table = api.table("score-pad", ["Zoë", 'Bo "B", Jr'])
    table.move(0, "write", score=-5)
    table.move(1, "write", score=99)
    ok(table.ask("POST", "/undo"))
    table.move(1, "write", score=7)
    ok(table.ask("PUT", "/moves/1", {"move": {"type": "write", "score": -6}}))
    ok(table.ask("POST", "/finish"))
    heading, *rows = csv_rows(table)
    assert heading[-2:] == ["Zoë", 'Bo "B", Jr']
    assert [(row[2], *row[-3:]) for row in rows] == [
        ("move", "corrected", "-6", "0"),
        ("move", "undone", "", ""),
        ("undo", "", "", ""),
        ("move", "", "-6", "7"),
        ("correction", "", "", ""),
        ("finish", "", "-6", "7"),
        ("result", "", "-6", "7"),
    ]


@pytest.mark.parametrize("delimiter", ",;")
def test_no_name_or_reason_becomes_a_formula(api, delimiter):
    names = ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=2", "a;=3", 'b;"=4']
    table = api.table("score-pad", names)
    for seat in range(len(names)):
        table.move(seat, "write", score=1)
    table.move(0, "adjust", points=1, reason="x;=5")
    cells = [cell for row in csv_rows(table, delimiter=delimiter) for cell in row]
    assert any("SUM(A1)" in cell for cell in cells)
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_the_sheet_is_filled_in(api):
    table = api.table("yahtzee", ["Zoë", "Ann <Bo>"])
    table.move(0, "write", box="large_straight", score=40)
    table.move(0, "write", box="chance", score=23)
    ok(table.ask("POST", "/finish"))
    answer = table.ask("GET", "/sheet.pdf?paper=letter", key=None)
    assert answer.mimetype == "application/pdf"
    with pdfplumber.open(io.BytesIO(answer.data)) as pdf:
        assert sorted((pdf.pages[0].width, pdf.pages[0].height)) == [612, 792]
        text = pdf.pages[0].extract_text()
    assert "Zoë wins" in text and "Ann <Bo>" in text
    assert "Chance 23" in " ".join(text.split()) and "Grand total 63 0" in text
    refused(table.ask("GET", "/sheet.pdf?paper=a44"), 400, "bad_request")
