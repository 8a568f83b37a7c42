from dataclasses import replace

from bot.core.refusals import Reason
from engine import Resign
from engine.ai import Character
from engine.coach.ladder import RUNGS
from engine.scoring.boards import Measure
from tests.bot.core.coach.test_coach import refusal


async def begin(bench, player, character):
    bench.tables.hosting._openings._buckets.clear()  # these games are over faster than real ones
    table = await bench.core.coach.ladder.play(player, character)
    bench.table_id = table.id
    return table


async def win(bench, player, character):
    """The character gives up, which no real one does."""
    await begin(bench, player, character)
    async with bench.tables.store.hold_game(bench.table_id) as table:
        [seat] = [n for n, seat in enumerate(table.seats, 1) if seat.computer is character]
        async with bench.core.infra.db.transaction() as tx:
            ended = replace(table, game=table.game.play(Resign(seat)))
            await bench.tables.settlement.settle(tx, ended)


async def coins(bench, player):
    return (await bench.core.money.wallets.of(player.id)).coins


def paid(bench):
    """By the ladder alone, since first wins also earn achievements."""
    return bench.sql("SELECT count(*) FROM transfers WHERE key LIKE 'ladder:%'")[0][0]


async def test_a_win_opens_the_next_rung_and_pays_once(bench):
    north, ladder = await bench.person("North"), bench.core.coach.ladder
    assert await refusal(ladder.play(north, Character.HARE)) is Reason.RUNG_LOCKED
    await win(bench, north, Character.CHICK)
    assert (await bench.core.standings.archive.summary(bench.table_id)).rewarded
    held = await coins(bench, north)
    await bench.restart()
    await win(bench, north, Character.CHICK)
    assert not (await bench.core.standings.archive.summary(bench.table_id)).rewarded
    assert await coins(bench, north) == held
    assert (await bench.core.coach.ladder.of(north)).next.character is Character.HARE


async def test_a_loss_opens_nothing(bench):
    await begin(bench, north := await bench.person("North"), Character.CHICK)
    await bench.move(north, "resign")
    assert (await bench.core.coach.ladder.of(north)).beaten == 0
    assert not paid(bench)


async def test_asking_again_goes_on_with_the_same_game(bench):
    north = await bench.person("North")
    first = await begin(bench, north, Character.CHICK)
    assert (await begin(bench, north, Character.CHICK)).id == first.id
    await bench.tables.matchmaking.step_away(north, first.id)
    await bench.restart()
    assert (await begin(bench, north, Character.CHICK)).id == first.id


async def test_a_new_account_starts_at_the_bottom_and_is_not_paid_again(bench):
    await win(bench, north := await bench.person("North"), Character.CHICK)
    rows = paid(bench)
    await bench.core.moderation.accounts.delete(north)
    again = await bench.core.people.players.meet(north.telegram_id, "North", "en", private=True)
    assert (await bench.core.coach.ladder.of(again)) == (0, 1)
    await win(bench, again, Character.CHICK)
    assert (await bench.core.coach.ladder.of(again)).beaten == 1
    assert paid(bench) == rows > 0


async def test_the_whole_climb_teaches_the_variants_and_gives_a_frame(bench):
    north, taught = await bench.person("North"), set()
    for character in RUNGS:
        assert not (await bench.core.money.shop.page(north)).items["dragons"].owned
        await win(bench, north, character)
        taught.add(str((await bench.snapshot()).table.setup.rules))
    assert taught == {"", "transfer=on", "teams=on", "cheating=on"}
    await bench.core.money.shop.equip(north, "dragons", buying=False)
    assert await bench.credits(north) == [1000]
    assert (await bench.core.people.players.get(north.id)).rating == 0
    # Only the last of them plays at a level.
    scores = bench.sql("SELECT board, score FROM scores")
    assert {(Measure.HARD in board, score) for board, score in scores} == {(True, 1)}
    await win(bench, north, Character.CHICK)
    assert (await bench.core.coach.ladder.of(north)).beaten == len(RUNGS)


async def test_with_teams_the_character_is_an_opponent(bench):
    north, character = await bench.person("North"), Character.DOG
    for lower in list(RUNGS)[: RUNGS[character].number - 1]:
        await win(bench, north, lower)
    table = await begin(bench, north, character)
    partner = table.seats[(table.number_of(north.id) + 1) % 4]
    assert partner.computer is RUNGS[character].company[0]
