"""Who may say what at a table, who gets it, and how long it is kept."""

import json

import pytest

from bot.core.moderation.values import Action, Why
from bot.core.refusals import Reason, Refused
from bot.core.tables.talk import MOST_A_GAME
from engine.table.talk import Phrase

HANDS = "6S 6H | 9S 9H | 7D"
pytestmark = pytest.mark.bench(admin_ids={1003})


async def say(bench, person, *remarks):
    speaker = await bench.core.people.players.get(person.id)
    for words in remarks:
        await bench.tables.talk.say(speaker, (await bench.snapshot(person)).table.id, words)


async def reads(bench, person):
    return [remark.phrase or remark.text for remark in (await bench.snapshot(person)).talk]


async def refusal(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.reason


def report(bench, reporter, accused):
    return bench.core.moderation.reports.file_on_talk(reporter, bench.table_id, accused.id)


def stored(bench):
    return [text for (text,) in bench.sql("SELECT text FROM evidence ORDER BY remark_id")]


async def test_talk_reaches_the_players_only_and_changes_no_table(bench):
    north, east, _ = await bench.game(HANDS)
    table = await bench.tables.store.game(bench.table_id)
    await say(bench, north, " hurry\n up ", Phrase.OOPS)
    assert await reads(bench, east) == ["hurry up", Phrase.OOPS]
    assert await reads(bench, None) == []
    assert await bench.tables.store.game(bench.table_id) is table
    stranger = await bench.person("West")
    assert await refusal(say(bench, stranger, "psst")) is Reason.NOT_SEATED


async def test_talk_is_short_slow_and_finite(bench):
    north, *_ = await bench.game(HANDS, "speed=slow")
    assert await refusal(say(bench, north, "a" * 121)) is Reason.TALK_TOO_LONG
    assert await refusal(say(bench, north, "1", "2", "3", "4")) is Reason.TALK_TOO_FAST
    for _ in range(MOST_A_GAME - 3):
        bench.now += 5
        await say(bench, north, "a" * 120)
    bench.now += 5
    assert await refusal(say(bench, north, Phrase.HELLO)) is Reason.TALKED_ENOUGH


async def test_a_mute_hides_talk_and_reactions_from_one_reader_and_lasts(bench):
    north, east, south = await bench.game(HANDS)
    await bench.tables.talk.mute(east, bench.table_id, north.id, on=True)
    await bench.restart()
    woken = []
    bench.tables.talk.watchers.add(lambda _table, reader: woken.append(reader))
    await say(bench, north, "boo")
    await bench.tables.perks.react(north, bench.table_id, 0)
    assert woken == [north.id, south.id]
    assert (await reads(bench, east), await reads(bench, south)) == ([], ["boo"])
    seen = [(await bench.snapshot(reader)).table.seats[0].reaction for reader in (east, south)]
    assert seen == [None, "👍"]
    await bench.tables.talk.mute(east, bench.table_id, north.id, on=False)
    await bench.core.people.players.prefer(south.id, talk=False)
    assert (await reads(bench, east), await reads(bench, south)) == (["boo"], [])


async def test_strangers_have_only_phrases_in_a_rematch_too(bench):
    north, east = await bench.people(2)
    for person in (north, east):
        await bench.tables.matchmaking.quick(person)
    first = (await bench.snapshot(north)).table
    assert await refusal(say(bench, north, "hi")) is Reason.PHRASES_ONLY
    await bench.move(north, "resign")
    lobby = await bench.tables.rematches.call(north, first.id)
    await bench.tables.lobbies.join(east, lobby.token, lobby.setup.fingerprint)
    assert await refusal(say(bench, north, "hi")) is Reason.PHRASES_ONLY
    await say(bench, north, Phrase.HELLO)
    assert await reads(bench, east) == [Phrase.HELLO]


async def test_a_ban_silences_at_once_and_ends_the_evidence(bench):
    north, east, moderator = await bench.game(HANDS)
    await say(bench, north, "rude")
    await report(bench, east, north)
    assert stored(bench) == ["rude"]
    actions = bench.core.moderation.actions
    await actions.act(moderator, Action.BAN_A_DAY, north.id, Why.OFFENSIVE_TALK, None)
    assert (await reads(bench, moderator), stored(bench)) == ([], [])
    assert await refusal(say(bench, north, "ruder")) is Reason.BANNED


async def test_only_a_report_stores_talk_and_only_soon_after_the_game(bench):
    north, east, south = await bench.game(HANDS)
    await say(bench, north, "rude")
    await say(bench, south, "aside")
    assert await refusal(report(bench, north, east)) is Reason.NO_EVIDENCE
    await say(bench, east, "stop it")
    await bench.move(north, "resign")
    assert (await reads(bench, east), stored(bench)) == (["rude", "aside", "stop it"], [])
    await bench.wait(14 * 60)
    await report(bench, east, north)
    await report(bench, east, north)
    assert stored(bench) == ["rude", "stop it"]
    await bench.wait(61)
    assert await refusal(report(bench, south, north)) is Reason.NO_EVIDENCE

    accounts = bench.core.moderation.accounts
    data = json.loads(await accounts.everything(east))
    assert [row["text"] for row in data["reported_talk"]] == ["stop it"]
    await accounts.delete(east)
    await accounts.delete(north)
    assert stored(bench) == ["rude"]
