"""A long preview comes in pages. These tests make the pages small, in place of making the league large."""

from datetime import date

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from leagues.importing import paging
from leagues.models import Game
from tests.leagues.schedule.steps import enter


@pytest.fixture
def league(make_league, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_BYTES", 150)
    return make_league(teams=2, planned_weeks=2, starts_on=date(2026, 1, 6))


@pytest.fixture
def send(client, league):
    def send(rows, **fields):
        file = SimpleUploadedFile("scores.csv", "\n".join(["Week,Team,Bowler,Game 1", *rows]).encode())
        answer = client.post(reverse("league-upload", args=[league.id]), {"file": file, **fields})
        return BeautifulSoup(answer.text, "html.parser")

    client.force_login(league.organizers.get())
    return send


def texts(page, selector):
    return [each.text.strip() for each in page.select(selector)]


def test_overwritten_scores_come_first_and_each_week_can_be_chosen(league, send):
    enter(league, 2, "Bowler 2B", 99)
    rows = ["1,,Bowler 1A,101", "1,,Bowler 1B,102", "1,,Bowler 2A,103", "2,,Bowler 2B,104"]
    page = send(rows)
    assert texts(page, ".changes li") == ["Week 2, Bowler 2B, game 1: 99 → 104"]
    assert "Saved scores that change: 1" in page.text
    titles = texts(page, "#changes-page option")
    assert titles == ["Saved scores that change", "Week 1, 1 to 2", "Week 1, 3 to 3", "Week 2"]
    (line,) = texts(send(rows, **{"changes-page": titles[2]}), ".changes li")
    assert line.startswith("Week 1, Bowler 2A, game 1: blank → 103")


def test_every_mistake_can_be_reached(send):
    rows = [f"{week},,Bowler 1A,150" for week in range(11, 16)]
    titles = texts(send(rows), "#errors-page option")
    shown = [
        line for title in titles for line in texts(send(rows, **{"errors-page": title}), ".errorlist li")
    ]
    assert len(titles) > 1
    assert shown == [f"Row {week - 9}: This league has no week {week}." for week in range(11, 16)]


def test_answering_leads_to_the_next_questions_and_keeps_the_answers_so_far(send):
    rows, fields = ["1,Team 1,Sue,150", "1,Team 2,Tom,160"], {}
    for name in "Sue", "Tom":
        page = send(rows, **fields)
        (label,) = page.select("label[for^=answer-]")
        assert name in label.text
        fields = {each["name"]: each["value"] for each in page.select("[type=hidden]")} | {
            label["for"]: "new"
        }
    send(rows, approved=send(rows, **fields).select_one("[name=approved]")["value"], **fields)
    assert dict(Game.objects.values_list("series__bowler__name", "score")) == {"Sue": 150, "Tom": 160}
