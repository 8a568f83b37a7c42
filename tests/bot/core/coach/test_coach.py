import asyncio
import json

import pytest

from bot.core.coach.lessons import REWARD
from bot.core.refusals import Reason, Refused
from bot.core.tables import thinking
from bot.core.tables.thinking import ThinkingPool
from bot.core.workers import NoWorker
from engine import Move, Refusal, Rules
from engine.ai import Level
from engine.ai.cheating import honest_moves
from engine.coach.hints import has_to_choose
from engine.coach.review import Findings, Moment
from storage import reviews as stored_reviews


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.reason


async def follow(bench, pupil, moves=100):
    """Do as the lesson says."""
    while moves and (snapshot := await bench.snapshot(pupil)).table.live:
        if snapshot.advice:
            await bench.move(pupil, str(snapshot.advice.move).partition(" ")[2])
            moves -= 1
        await bench.wait(0 if (await bench.snapshot(pupil)).advice else 3)


async def lesson_for(bench, pupil):
    bench.table_id = (await bench.core.coach.lessons.start(pupil)).id
    return bench.table_id


async def test_the_lesson_pays_once_and_counts_for_nothing_else(bench):
    pupil, core = await bench.person("North"), bench.core
    before = await core.money.wallets.of(pupil.id)
    assert await core.coach.lessons.is_offered(pupil)
    for _ in range(2):
        await lesson_for(bench, pupil)
        await follow(bench, pupil)
        assert await core.money.wallets.of(pupil.id) == (
            before.credits,
            before.coins + REWARD.coins,
        )
    assert not await core.coach.lessons.is_offered(pupil)
    profile = await core.standings.profiles.of(pupil)
    assert (profile.tallies, profile.achievements) == ({}, set())
    assert not (await core.standings.archive.history(pupil, 0)).rows
    rematch = bench.tables.rematches.call(pupil, bench.table_id)
    assert await refusal(rematch) is Reason.STALE


async def test_a_wrong_card_gets_the_rule_and_another_legal_one_a_reminder(bench):
    await lesson_for(bench, pupil := await bench.person("North"))
    assert await refusal(bench.move(pupil, "attack AS")) is Reason.OFF_THE_LESSON
    await follow(bench, pupil, moves=2)
    assert isinstance(await refusal(bench.move(pupil, "beat JS 10S")), Refusal)
    assert not (await bench.snapshot(pupil)).perks


async def test_a_lesson_goes_on_after_a_restart_and_is_not_dealt_twice(bench):
    table_id = await lesson_for(bench, pupil := await bench.person("North"))
    await follow(bench, pupil, moves=3)
    await bench.tables.lobbies.set_aside(pupil.id)
    await bench.restart(after=3600)
    assert await lesson_for(bench, pupil) == table_id
    await follow(bench, pupil)
    assert (await bench.snapshot(pupil)).view.result.fool == 2


async def test_a_skipped_lesson_pays_nothing_and_a_game_cannot_be_skipped(bench):
    pupil, lessons = await bench.person("North"), bench.core.coach.lessons
    before = await bench.core.money.wallets.of(pupil.id)
    await lessons.skip(pupil, await lesson_for(bench, pupil))
    assert await bench.core.money.wallets.of(pupil.id) == before
    await bench.deal([pupil, await bench.person("East")])
    assert await refusal(lessons.skip(pupil, bench.table_id)) is Reason.STALE


async def test_a_hint_is_shown_until_the_game_moves_on(bench):
    player, hints = await bench.person("North"), bench.core.coach.hints
    table = await bench.tables.matchmaking.against_computers(
        player, Level.EASY, 1, Rules(), at_once=True
    )
    await bench.wait(3)
    assert hints.shown(await bench.snapshot(player)) is None
    await hints.ask(player, table.id)
    advice = hints.shown(await bench.snapshot(player))
    await hints.ask(player, table.id)
    assert hints.shown(await bench.snapshot(player)) is advice
    assert hints.shown(await bench.tables.snapshots.of(table.id)) is None
    await bench.move(player, str(advice.move).partition(" ")[2])
    assert hints.shown(await bench.snapshot(player)) is None


async def test_one_who_has_passed_and_could_only_cheat_gets_no_hint(bench):
    player, rules = await bench.person("North"), Rules(cheating=True)
    table = await bench.tables.matchmaking.against_computers(
        player, Level.EASY, 2, rules, at_once=True
    )
    for _ in range(500):
        view = (await bench.snapshot(player)).view
        if view.legal_moves and not honest_moves(view):
            break
        if view.legal_moves and view.must_move in (None, view.seat):
            await bench.move(player, str(honest_moves(view)[-1]).partition(" ")[2])
        else:
            await bench.wait(0.5)
    assert view.legal_moves, "the game never came to that"
    assert await refusal(bench.core.coach.hints.ask(player, table.id)) is Reason.NOT_YOUR_MOVE


async def test_one_who_has_passed_and_could_still_add_a_card_gets_no_hint(bench):
    player = await bench.person("North")
    table = await bench.tables.matchmaking.against_computers(
        player, Level.EASY, 3, Rules(), at_once=True
    )
    for _ in range(500):
        view = (await bench.snapshot(player)).view
        if view.legal_moves and view.must_move is None and not has_to_choose(view):
            break
        if has_to_choose(view):
            await bench.move(player, str(view.legal_moves[-1]).partition(" ")[2])
        else:
            await bench.wait(0.5)
    assert view.legal_moves, "the game never came to that"
    assert await refusal(bench.core.coach.hints.ask(player, table.id)) is Reason.NOT_YOUR_MOVE


async def test_among_people_there_are_no_hints(bench):
    north, _ = await bench.game("6S | 7S")
    assert await refusal(bench.core.coach.hints.ask(north, bench.table_id)) is Reason.NO_HINTS


async def test_a_review_is_worked_out_once_for_one_who_played(bench, monkeypatch):
    moments, asked = [Moment(0, Move.parse("1 attack 7H"), 0.25, 0.5)], []

    async def review(_pool, _game, seat):
        asked.append(seat)
        await asyncio.sleep(0.05)
        return Findings(moments, [(1, 0.25), (2, 0)])

    monkeypatch.setattr(ThinkingPool, "review", review)
    north, _ = await bench.game("6S 7H | 7S")
    ready = asyncio.Queue()

    def ask(player):
        return bench.core.coach.reviews.ask(player, bench.table_id, "test", ready.put_nowait)

    assert await refusal(ask(north)) is Reason.STILL_RUNNING
    await bench.move(north, "attack 6S", "resign")
    assert await asyncio.gather(ask(north), ask(north)) == [None, None]
    assert (await ready.get()).moments == moments
    await bench.restart()
    assert (await ask(north))[-2:] == (moments, [(1, 0.25), (2, 0)])
    assert (asked, ready.qsize()) == ([1], 0)
    assert await refusal(ask(await bench.person("South"))) is Reason.NO_REVIEW


async def test_a_review_that_fails_says_so_and_can_be_asked_again(bench, monkeypatch):
    async def fail(*_):
        raise NoWorker

    north, east = await bench.game("6S | 7S")
    await bench.move(east, "resign")
    ready, reviews = asyncio.Queue(), bench.core.coach.reviews
    with monkeypatch.context() as patch:
        patch.setattr(ThinkingPool, "review", fail)
        await reviews.ask(north, bench.table_id, "test", ready.put_nowait)
        assert (await ready.get()).reason is Reason.COACH_BUSY
    monkeypatch.setattr(thinking, "SECONDS_A_REVIEW", 0.1)
    await reviews.ask(north, bench.table_id, "test", ready.put_nowait)
    assert (await ready.get()).moments == []


async def test_a_review_is_in_its_players_data_and_is_deleted_with_them(bench):
    north, _ = await bench.game("6S | 7S")
    await bench.move(north, "resign")
    async with bench.core.infra.db.transaction() as tx:
        for seat in (1, 2):
            stored_reviews.add(tx, bench.table_id, seat, Findings([], []))
    accounts = bench.core.moderation.accounts
    assert [row["seat"] for row in json.loads(await accounts.everything(north))["reviews"]] == [1]
    await accounts.delete(north)
    assert bench.sql("SELECT seat FROM reviews") == [(2,)]
