"""What the core decides on the way to a seat, whichever front end asks."""

import pytest

from bot.core.people.rights import Membership
from bot.core.refusals import Reason
from bot.core.tables.nearby import Place, WhichLobby
from engine import Card, Game, Rules
from engine.ai import Level
from tests.bot.core.tables.steps import refusal
from tests.bot.core.test_boundary import within


@pytest.mark.parametrize(("stake", "ready"), [(100, True), (250, False)])
async def test_a_link_agrees_only_to_a_usual_stake(bench, stake, ready):
    north, east = await bench.people(2)
    lobby = await bench.lobby([north], f"stake={stake}")
    assert (await bench.core.cards.follow(east, lobby.token)).seat(east.id).ready is ready


async def test_a_rematch_agrees_to_the_games_own_stake_and_not_to_a_new_one(bench):
    north, east = await bench.game("6S | 7S", "stake=250")
    await bench.move(east, "resign")
    rematch = await bench.tables.rematches.call(north, bench.table_id)
    await bench.tables.hosting.change(north, rematch.id, ["stake=500"])
    assert not (await bench.tables.rematches.call(east, bench.table_id)).seat(east.id).ready


async def test_among_several_lobbies_the_core_asks_which_unless_one_is_replied_to(bench):
    north, east, south = await bench.people(3)
    first, second = await bench.lobby([north]), await bench.lobby([east], "deck=24")
    with pytest.raises(WhichLobby) as question:
        await bench.tables.nearby.join(south, Place(bench.group.id))
    assert [each.table.id for each in question.value.lobbies] == [first.id, second.id]
    reply = Place(bench.group.id, is_reply=True, table_id=second.id)
    table, is_new = await bench.tables.nearby.join(south, reply)
    assert (table.people, is_new) == ([east.id, south.id], True)


async def test_a_private_lobby_is_not_joined_by_its_number(bench):
    north, east = await bench.people(2)
    lobby = await bench.tables.matchmaking.open(north, public=False)
    assert await refusal(bench.tables.nearby.join(east, Place(table_id=lobby.id)))
    assert not bench.tables.directory.table_of(east.id)


async def test_a_groups_tables_are_listed_only_for_its_members(bench):
    north, east = await bench.people(2)
    await bench.lobby([north])
    bench.roles.memberships[east.id] = Membership.OUTSIDER
    listing = bench.tables.nearby.tables(east, Place(bench.group.id), to_stop=False)
    assert await refusal(listing) is Reason.NOT_A_MEMBER


async def test_no_answer_of_the_core_holds_a_card_or_a_secret(bench):
    north, east, south, west = await bench.people(4)
    tables, lobby = bench.tables, await bench.lobby([north])
    answers = [
        lobby,
        await tables.lobbies.join(east, lobby.token),
        await tables.nearby.open(north, Place(), ["stake=100"]),
        await tables.lobbies.start(north, lobby.id),
        await tables.lobbies.join(east, lobby.token),
        await tables.spectating.watch(south, lobby.token),
        await tables.talk.check_seat(east, lobby.id),
        await tables.matchmaking.quick(west),
        await tables.matchmaking.quick(west),
        await tables.snapshots.public_lobbies(south, 5),
        solo := await tables.matchmaking.against_computers(
            south, Level.EASY, 1, Rules(), at_once=True
        ),
        await tables.matchmaking.resume(south, solo.id),
        tables.directory.table_of(west.id),
        tables.directory.lobbies,
        tables.directory.games,
        tables.directory.followed_by(north.id),
    ]
    secrets = [t.secret for t in tables.store.lobbies] + [
        t.proof.secret for t in tables.store.games
    ]
    assert len(secrets) == 3
    assert not [v for v in within(answers) if isinstance(v, Card | Game) or v in secrets]
