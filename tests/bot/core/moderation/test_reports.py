"""What moderators get to read: reports, and pairs who seem to pass credits."""

from bot.core.moderation.values import Action, Why
from bot.core.refusals import Reason
from tests.bot.core.shortcuts import (
    bout,
    early_win,
    game_at,
    moderate,
    moderator,
    rated_win,
    refused,
)

# The second could beat each of the first one's cards, and the talon's too.
OUTMATCHED = "9S 9H 9D 10S 10H 10D | AS AH AD KS KH KD"


async def throw(bench, winner, fool):
    """The fool plays to the end, and always takes."""
    await bench.deal([winner, fool], OUTMATCHED, "deck=24")
    while not (view := (await bench.snapshot(winner)).view).result:
        card = min(view.hand, key=lambda card: (card.suit == "C", card.rank))
        await bout(bench, winner, fool, f"{card}/Take")


async def suspects(bench):
    return (await bench.core.moderation.reports.suspects(await moderator(bench))).rows


async def test_a_pair_is_listed_after_three_early_surrenders(bench):
    north, east = await bench.people(2)
    for _ in range(3):
        assert not await suspects(bench)
        await early_win(bench, north, east)
    assert len(await suspects(bench)) == 1


async def test_a_thrown_game_counts_as_given_up_and_moderators_see_the_pair(bench):
    north, east = await bench.people(2)
    await rated_win(bench, east, north)
    for _ in range(4):
        await rated_win(bench, north, east)
    assert not await suspects(bench)
    await bench.restart()  # or North would have opened too many lobbies in a minute
    await throw(bench, north, east)
    result = (await bench.core.standings.archive.summary(bench.table_id)).results[north.id]
    assert (result.credits, result.points, result.given_up) == (100, 0, True)
    assert len(await suspects(bench)) == 1


async def test_acting_on_a_report_closes_it_and_every_new_one_is_announced(bench):
    north, east = await bench.people(2)
    reader, reports = await moderator(bench), bench.core.moderation.reports
    await early_win(bench, north, east)

    async def report(cause):
        told = len(bench.told(reader))
        await reports.file(east, (await game_at(bench)).token, north.id, cause)
        assert bench.told(reader)[told:] == ["reported"]

    async def first_open():
        return [case.report.cause for case in (await reports.open_report(reader, 0)).rows]

    await report(Why.PASSING_CREDITS)
    await report(Why.OFFENSIVE_NAME)
    await moderate(bench, Action.VOID, 1)
    assert await first_open() == [Why.OFFENSIVE_NAME]
    await moderate(bench, Action.HIDE_NAME, north.id)
    assert not await first_open()

    await moderate(bench, Action.SHOW_NAME, north.id)
    for cause in (Why.PASSING_CREDITS, Why.OFFENSIVE_NAME):
        with refused(Reason.ALREADY_DONE):
            await report(cause)
    assert not await first_open()
    await early_win(bench, north, east)
    await report(Why.OFFENSIVE_NAME)
    assert await first_open() == [Why.OFFENSIVE_NAME]
    await moderate(bench, Action.BAN_A_DAY, north.id)
    assert not await first_open()


async def test_only_new_words_of_the_accused_renew_a_report_of_talk(bench):
    north, east = await bench.game("6S | 7S")
    reader, reports = await moderator(bench), bench.core.moderation.reports

    async def says(speaker):
        await bench.tables.talk.say(speaker, bench.table_id, "words")
        await reports.file_on_talk(east, bench.table_id, north.id)
        return len(bench.told(reader)), len((await reports.evidence(reader, 1)).remarks)

    assert [await says(north), await says(north)] == [(1, 1), (1, 2)]
    await moderate(bench, Action.CLOSE_REPORT, 1, Why.UNFOUNDED)
    assert [await says(east), await says(north)] == [(1, 0), (2, 4)]
