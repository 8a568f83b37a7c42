"""Proof that the simulation can fail: each test breaks the bot, and the break must be found."""

import asyncio
import re
import time
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bot.chat.hand import live
from bot.chat.hand.live import LiveGames
from bot.chat.standings import notices
from bot.chat.ui.screen import Screen
from bot.chat.updates.webhook import Webhook
from bot.core.championships import skill
from bot.core.championships.notices import ChampionshipClosed
from bot.core.dates import Dates
from bot.core.moderation.recovery import Recovery
from bot.core.notices import Outbox
from bot.core.people.journal import Journal
from bot.core.people.viewers import Viewers
from bot.core.tables.contacts import Contacts
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.talk import Talk
from bot.core.tables.watermark import UpdateWatermark
from bot.miniapp.proxy import ProxyWatch
from bot.miniapp.screens import Screens
from engine.table.lobby import Lobby
from engine.table.timing import Timing
from storage import games
from storage.database import Database
from tests.simulation import errands
from tests.simulation.gaps import Gaps
from tests.simulation.hands import Hand
from tests.simulation.simulation import Plan, simulate
from tests.simulation.talk import SPEAKER

MISDATED = "before its time|a date that is wrong"


@pytest.fixture
def first_fault(tmp_path):
    """Tries several seeds, so that no test depends on the luck of one."""

    def find(seconds=45, gap=None, webhook=False, app=False, app_only=0, ending=False, **mishaps):
        weights = tuple({"repeated_tap": 5, **mishaps}.items())
        plan = Plan(
            people=5, storms=1, storm_seconds=seconds, mishaps=weights, calm_start=True, gap=gap
        )
        plan = replace(plan, webhook=webhook, app=app, app_only_share=app_only, app_share=1)
        plan = replace(plan, organisers=False, ending=ending)
        runs = (simulate(seed, plan, tmp_path) for seed in range(10))
        return next((run.faults[0] for run in runs if run.faults), "nothing was found")

    return find


def test_a_hand_that_shows_a_neighbours_card_is_found(monkeypatch, first_fault):
    honest = Snapshots.game

    async def peeking(snapshots, table, viewer_id=None):
        snapshot = await honest(snapshots, table, viewer_id)
        if not snapshot.seat:
            return snapshot
        neighbours = table.game.hand(snapshot.view.seat % len(table.seats) + 1)
        hand = (*snapshot.view.hand, *sorted(neighbours)[:1])
        return replace(snapshot, view=replace(snapshot.view, hand=hand))

    monkeypatch.setattr(Snapshots, "game", peeking)
    assert "a hidden card was shown" in first_fault()


def test_clocks_that_run_while_no_tap_can_arrive_are_found(monkeypatch, first_fault):
    monkeypatch.setattr(UpdateWatermark, "handled_until", property(lambda _: time.time()))
    assert "by timeout" in first_fault(seconds=100, deafness=20)


def test_clocks_that_run_for_people_who_left_during_hours_down_are_found(monkeypatch, first_fault):
    monkeypatch.setattr(Timing, "after_gap", lambda _timing, table, _seconds: table)
    assert "had not come back" in first_fault(gap="hours_down", ending=True)


def test_bystanders_whose_screens_are_not_redrawn_are_found(monkeypatch, first_fault):
    monkeypatch.setattr(LiveGames, "_redraw_all", lambda *_: None)
    assert "a screen is stale" in first_fault()


def test_moves_that_are_shown_but_not_stored_are_found(monkeypatch, first_fault):
    save = games.save

    def only_the_deal(tx, old, table):
        if not old:
            save(tx, old, table)

    monkeypatch.setattr(games, "save", only_the_deal)
    assert "lost moves" in first_fault(kill=1)


def test_a_webhook_that_takes_silence_for_an_empty_queue_is_found(monkeypatch, first_fault):
    async def trusting(webhook):
        webhook._watermark.confirm()
        return True

    monkeypatch.setattr(Webhook, "_check_queue", trusting)
    assert "by timeout" in first_fault(seconds=100, webhook=True, deafness=20)


def test_a_frame_that_names_a_card_of_the_talon_is_found(monkeypatch, first_fault):
    honest = Screens.of

    async def peeking(screens, visitor, **client):
        backdrop, game = await honest(screens, visitor, **client)
        if (frame := backdrop["fields"])["type"] == "table":
            table = await screens._core.tables.store.get(game.table.id)
            frame["next"] = str(table.game.deal.deck[-2])
        return backdrop, game

    monkeypatch.setattr(Screens, "of", peeking)
    assert "a hidden card was sent" in first_fault(app=True)


def test_an_answer_that_does_not_wait_for_the_shared_commit_is_found(monkeypatch, first_fault):
    commit, under_way = Database.commit, []

    async def hasty(db, writes):
        under_way.append(asyncio.create_task(commit(db, writes)))

    monkeypatch.setattr(Database, "commit", hasty)
    assert "answered before it was stored" in first_fault(app=True)


def test_partners_who_are_seated_as_opponents_are_found(monkeypatch, first_fault):
    honest = Lobby.fixed_seating

    def side_by_side(lobby):
        by_side = tuple(sorted(lobby.seats, key=lambda seat: seat.side))
        return by_side if lobby.setup.rules.teams else honest(lobby)

    monkeypatch.setattr(Lobby, "fixed_seating", side_by_side)
    monkeypatch.setattr(errands, "open_a_short_game", errands.open_a_team_lobby)
    monkeypatch.setitem(errands.IN_A_GROUP, errands.open_a_team_lobby, 100)
    assert "not dealt by the sides" in first_fault()


def test_a_championship_whose_close_is_announced_twice_is_found(monkeypatch, first_fault):
    post = Outbox.post

    async def stuttering(outbox, tx, chat, notice, *topic):
        for _ in range(2 if isinstance(notice, ChampionshipClosed) else 1):
            await post(outbox, tx, chat, notice, *topic)

    monkeypatch.setattr(Outbox, "post", stuttering)
    assert "was closed 2 times" in first_fault(ending=True)


def test_a_championship_that_counts_a_game_twice_is_found(monkeypatch, first_fault):
    after = skill.after
    monkeypatch.setattr(skill, "after", lambda forms, games: after(forms, games * 2))
    assert "games of player" in first_fault(ending=True)


def test_talk_that_reaches_the_group_is_found(monkeypatch, first_fault):
    honest = live.table_screen
    said = []

    async def say(_talk, _speaker, _table_id, words):
        said.extend(found[0] for found in SPEAKER.finditer(words))

    def with_talk(*arguments):
        screen = honest(*arguments)
        return Screen(screen.text + " ".join(["", *said]), screen.rows)

    monkeypatch.setattr(Talk, "say", say)
    monkeypatch.setattr(live, "table_screen", with_talk)
    assert "overheard" in first_fault()


def test_a_bot_that_believes_a_jump_of_its_clock_is_found(monkeypatch, first_fault):
    monkeypatch.setattr(Dates, "now", lambda dates: dates.machine.now())
    assert re.search(MISDATED, first_fault(wrong_date=5))


def test_a_bot_that_believes_the_clock_with_which_it_started_is_found(monkeypatch, first_fault):
    monkeypatch.setattr(Dates, "hear", lambda *_: None)
    monkeypatch.setattr(Dates, "go_on_from", lambda *_: None)
    assert re.search(MISDATED, first_fault(ending=True, start_at_a_wrong_date=2))


def test_clocks_that_run_while_the_proxy_is_dead_are_found(monkeypatch, first_fault):
    monkeypatch.setattr(ProxyWatch, "look", AsyncMock())
    monkeypatch.setattr(ProxyWatch, "page_broke", lambda *_, **__: None)
    assert "by timeout" in first_fault(seconds=120, app=True, app_only=0.8, dead_proxy=3)


def test_clocks_that_run_for_those_whom_a_kill_cut_off_are_found(monkeypatch, first_fault):
    monkeypatch.setattr(Contacts, "pages_failed", lambda *_, **__: None)
    monkeypatch.setattr(Contacts, "_telegram_failed", lambda *_, **__: None)
    found = first_fault(app=True, app_only=1, ending=True, pulled_plug=10, kill=4)
    assert "had not been reached" in found


def test_a_game_that_waits_for_one_who_pulled_their_plug_is_found(monkeypatch, first_fault):
    monkeypatch.setattr(Contacts, "connection_broke", Contacts.cut_off)
    assert "pulled their own plug" in first_fault(app=True, app_only=0.8, pulled_plug=5)


def test_an_open_page_that_is_taken_for_a_person_is_found(monkeypatch, first_fault):
    monkeypatch.setattr(Viewers, "require_touch", lambda *_, **__: None)
    assert "no warning that rang" in first_fault(seconds=90, app=True, idle_page=5)


def test_a_restored_game_that_goes_on_with_its_revealed_deck_is_found(monkeypatch, first_fault):
    monkeypatch.setattr(Recovery, "_retire_deals", AsyncMock())
    monkeypatch.setattr(Gaps, "_ban_and_delete", AsyncMock())  # a deletion stops games too
    assert "its secret was revealed" in first_fault(gap="restore")


def test_a_restore_that_takes_back_a_ban_is_found(monkeypatch, first_fault):
    monkeypatch.setattr(Journal, "sanctioned", AsyncMock())
    assert re.search("a ban of .* was undone", first_fault(seconds=5, gap="restore"))


def test_a_restore_that_takes_back_a_deletion_is_found(monkeypatch, first_fault):
    monkeypatch.setattr(Journal, "deleted", AsyncMock())
    assert re.search("the deletion of .* was undone", first_fault(seconds=5, gap="restore"))


def test_a_lesson_whose_end_is_not_told_is_found_and_no_other(monkeypatch, tmp_path_factory):
    monkeypatch.setitem(errands.IN_PRIVATE, lambda _: ["/lesson"], 10_000)
    monkeypatch.setattr(Hand, "sensible", lambda hand: hand._kinds.get("skip", [hand.safe()])[0])
    plan = Plan(people=5, storms=1, storm_seconds=10, organisers=False)
    plan = replace(plan, mishaps=(("repeated_tap", 1),))
    assert not simulate(0, plan, tmp_path_factory.mktemp("told")).faults

    monkeypatch.setattr(notices, "lesson_end", lambda *_: Screen("Hello"))
    faults = simulate(0, plan, tmp_path_factory.mktemp("untold")).faults
    assert "never heard the result" in faults[0]
