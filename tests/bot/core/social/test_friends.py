"""Nobody hears from another without having agreed to it."""

from bot.core.moderation.values import Action
from bot.core.refusals import Reason
from tests.bot.core.shortcuts import (
    early_win,
    fresh,
    game_at,
    moderate,
    refused,
)


async def befriend(bench):
    """Returns North's link too."""
    north, east = await bench.people(2)
    link = await bench.core.friends.new_link(north)
    assert await bench.core.friends.accept_link(east, link)
    return north, east, link


async def test_invitations_are_rate_limited_and_can_be_muted(bench):
    (north, east, _), friends = await befriend(bench), bench.core.friends
    await friends.invite(north, east.id)
    with refused(Reason.INVITED_LATELY):
        await friends.invite(north, east.id)
    await bench.wait(601)
    await friends.invite(north, east.id)
    await friends.mute(east, north.id, muted=True)
    await bench.wait(601)
    with refused(Reason.NO_INVITATIONS):
        await friends.invite(north, east.id)
    assert bench.told(east).count("invited") == 2


async def test_parting_and_meeting_again_gets_round_neither_a_mute_nor_the_limit(bench):
    (north, east, link), friends = await befriend(bench), bench.core.friends
    await friends.mute(north, east.id, muted=True)
    told = bench.told(north)
    await friends.part(east, north.id)
    await friends.accept_link(east, link)
    assert bench.told(north) == told
    await friends.ask(north, east.id)
    with refused(Reason.NO_INVITATIONS):
        await friends.invite(east, north.id)


async def test_a_stranger_cannot_be_asked(bench):
    north, east, south = await bench.people(3)
    await early_win(bench, north, east)
    with refused(Reason.STALE):
        await bench.core.friends.ask(north, south.id, (await game_at(bench)).token)
    assert not bench.sql("SELECT * FROM friendships")


async def test_a_banned_player_cannot_invite(bench):
    north, east, _ = await befriend(bench)
    await moderate(bench, Action.BAN_A_DAY, east.id)
    with refused(Reason.BANNED):
        await bench.core.friends.invite(await fresh(bench, east), north.id)


async def test_an_invitation_needs_a_free_seat_and_once_accepted_blocks_no_other(bench):
    (north, east, _), friends, tables = await befriend(bench), bench.core.friends, bench.tables
    south = await bench.person("South")
    lobby = await bench.lobby([north, south], "seats=2")
    with refused(Reason.TABLE_FULL):
        await friends.invite(north, east.id)
    await tables.lobbies.leave(south, lobby.id)
    await friends.invite(north, east.id)
    await tables.lobbies.join(east, lobby.token, terms=0)
    with refused(Reason.FRIEND_IS_HERE):
        await friends.invite(north, east.id)
    await tables.lobbies.leave(east, lobby.id)
    await friends.invite(north, east.id)
    await tables.matchmaking.quick(east)
    await bench.restart()
    assert bench.told(north)[-1] == "not-coming"
    with refused(Reason.FRIEND_IS_BUSY):
        await bench.core.friends.invite(north, east.id)


async def test_an_old_decline_button_ends_no_friendship(bench):
    north, east, _ = await befriend(bench)
    await bench.core.friends.decline(east, north.id)
    assert [c.wanted for c in (await bench.core.friends.friend_list(north, 0)).contacts.rows] == [
        True
    ]
