"""Steps on the bench that the tests of money, standings and moderation share."""

from contextlib import contextmanager
from unittest.mock import AsyncMock
from uuid import uuid4

import pytest

from bot.core.moderation.values import Why
from bot.core.refusals import Refused
from engine.scoring.boards import Board
from storage.ledger import Currency
from tests.bot.story.scripts import FIRST_BOUT, LAST_BOUT, PAIR


@contextmanager
def refused(reason):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.reason is reason


async def fresh(bench, person):
    """The person as they are now. A `Player` is a value, and goes out of date."""
    return await bench.core.people.players.get(person.id)


async def money(bench, person):
    """Credits and coins."""
    return await bench.core.money.wallets.of(person.id)


async def set_money(bench, person, credits=None, coins=None):
    """By honest rows of the ledger."""
    account, held = f"player:{person.id}", await money(bench, person)
    for currency, wanted, has in zip(Currency, (credits, coins), held, strict=True):
        if wanted not in (None, has):
            way = ("house", account) if wanted > has else (account, "house")
            row = (str(uuid4()), currency, *way, abs(wanted - has))
            bench.sql("INSERT INTO transfers VALUES (NULL, ?, 0, ?, ?, ?, ?)", *row)


async def buy_coins(bench, person):
    """100 coins. It is payment 1."""
    await bench.core.money.payments.received(person.id, "charge", "coins:100", 50)


async def pass_time(bench, seconds):
    """Wait, and do the jobs of the calendar too."""
    await bench.wait(seconds)
    await bench.core.standings.seasons.close_due()
    await bench.core.standings.boards.prune()
    await bench.core.money.shop.follow_premiums()


async def game_at(bench, table_id=None):
    return await bench.tables.store.game(table_id or bench.table_id)


async def close_bout(bench, table_id):
    """Whoever could add a card passes."""
    table = await game_at(bench, table_id)
    while (view := table.game.view()).table_cards and not view.result:
        awaited = table.player_at(table.game.awaited[0])
        await bench.move(await bench.core.people.players.get(awaited), "pass")
        table = await game_at(bench, table.id)


async def bout(bench, attacker, defender, pairs):
    """Like "6♠/7♠ 7♥/Take"."""
    for pair in pairs.translate(str.maketrans("♠♥♦♣", "SHDC")).split():
        attack, answer = pair.split("/")
        await bench.move(attacker, f"attack {attack}")
        await bench.move(defender, "take" if answer == "Take" else f"beat {attack} {answer}")
        if answer == "Take":
            await close_bout(bench, bench.table_id)


async def play_four(bench, people, *, draw=False):
    """They go out in their order, and the last is the fool unless it is a draw."""
    await bout(bench, *people[:2], FIRST_BOUT)
    await bout(bench, *people[2:], LAST_BOUT if draw else LAST_BOUT.replace("A♣", "Take"))


async def early_win(bench, winner, fool, options=""):
    """The fool gives up at once."""
    await bench.deal([winner, fool], PAIR, options)
    await bench.move(fool, "resign")


async def rated_win(bench, winner, fool, options=""):
    """The fool gives up in the third bout."""
    await bench.deal([winner, fool], PAIR, options)
    await bout(bench, winner, fool, "6♠/Take 7♥/Take")
    await bench.move(fool, "resign")


async def board(bench, asker, *which, **more):
    """Its first page, as names and scores."""
    return rows((await bench.core.standings.boards.rating(asker, Board(*which, **more), 0)).board)


async def season_page(bench, asker):
    return (await bench.core.standings.boards.season(asker, 0)).board


def rows(page):
    return [(page.players[row.player_id].name, row.score) for row in page.rows]


async def moderator(bench):
    players = bench.core.people.players
    players.moderators = frozenset({1})
    return await players.meet(1, "Moderator", "en", private=True)


async def moderate(bench, action, subject_id, why=Why.ABUSE):
    """Returns what Telegram was asked to refund, as payers and charges."""
    refund = AsyncMock()
    await bench.core.moderation.actions.act(await moderator(bench), action, subject_id, why, refund)
    return [call.args for call in refund.await_args_list]
