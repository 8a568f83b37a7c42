"""A query shows its viewer only what they may see."""

import pytest

from bot.core.moderation.values import Action
from bot.core.people.rights import Anonymous, Membership
from bot.core.refusals import Reason
from engine.scoring.boards import Board
from tests.bot.core.shortcuts import early_win, game_at, moderate, rated_win, refused


async def test_my_groups_are_those_played_in_or_subscribed_to_while_one_is_welcome(bench):
    north, east = await bench.people(2)
    groups, my_groups = bench.core.people.groups, bench.core.people.my_groups
    await early_win(bench, north, east)
    club, _unknown = [await groups.meet(-n, title, "en") for n, title in ((2, "Club"), (3, "Work"))]
    bench.roles.memberships[north.id] = Membership.MEMBER
    await bench.core.subscriptions.start(north, club.id)
    assert await my_groups.of(north) == ((bench.group.id, "Cards", False), (club.id, "Club", True))

    await groups.change(bench.group.id, barred=frozenset({north.id}))
    await groups.change(club.id, present=False)
    assert await my_groups.of(north) == ()
    assert await my_groups.of(east) == ((bench.group.id, "Cards", False),)


@pytest.mark.parametrize("membership", [Membership.OUTSIDER, Membership.HIDDEN, Membership.BANNED])
async def test_a_groups_pages_are_for_its_members_and_those_who_have_played_there(
    bench, membership
):
    north, east, member, stranger = await bench.people(4)
    await early_win(bench, north, east)
    bench.roles.memberships |= {member.id: Membership.MEMBER, stranger.id: membership}
    group, pages = bench.group.id, bench.core.championships.pages
    for read in (
        lambda viewer: bench.core.standings.boards.rating(viewer, Board(group_id=group), 0),
        lambda viewer: pages.running(viewer, group, 0),
        lambda viewer: pages.past(viewer, group, 0),
    ):
        await read(north)
        await read(member)
        for viewer in (stranger, Anonymous(group + 1)):
            with refused(Reason.NOT_A_MEMBER):
                await read(viewer)
    with refused(Reason.NOT_A_MEMBER):
        await pages.final(stranger, group, 1, 0)
    for read in (bench.core.championships.calendar.of, bench.core.moderation.group_settings.page):
        with refused(Reason.ADMINS_ONLY):
            await read(member, group)


async def test_no_page_holds_anothers_hidden_name_or_telegram_id(bench):
    north, east = await bench.people(2)
    core, standings = bench.core, bench.core.standings
    await rated_win(bench, east, north)
    await core.friends.accept_link(north, await core.friends.new_link(east))
    await moderate(bench, Action.HIDE_NAME, east.id)
    for page in (
        await standings.boards.rating(north, Board(), 0),
        await standings.boards.season(north, 0),
        await standings.archive.history(north, 0),
        await core.championships.pages.running(north, bench.group.id, 0),
        (await core.friends.friend_list(north, 0)).contacts,
        await core.friends.table_mates(north, (await game_at(bench)).token),
        await core.rivalries.rivals(north, 0),
        await core.rivalries.between(north, east.id),
    ):
        assert f"id={east.id}, name=''" in repr(page)
        assert "East" not in repr(page)
        assert "telegram_id" not in repr(page)


async def test_a_replay_runs_from_the_deal_to_the_end(bench):
    north, east, south = await bench.people(3)
    await rated_win(bench, north, east)
    replays, token = bench.core.standings.replays, (await game_at(bench)).token
    first, last = await replays.step(north, token, 0), await replays.step(south, token, 10**6)
    assert [len(hand) for hand in first.hands.values()] == [6, 6]
    assert (first.view.result, first.may_review) == (None, True)
    assert (last.number, last.view.result.losers, last.may_review) == (first.last, (2,), False)


async def test_a_language_or_a_collectible_that_does_not_exist_is_refused(bench):
    north = await bench.person("North")
    with refused(Reason.STALE):
        await bench.core.people.settings.set_language(north, "xx")
    with refused(Reason.STALE):
        await bench.core.money.shop.equip(north, "xx", buying=True)
