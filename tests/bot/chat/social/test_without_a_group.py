import asyncio
import re

from tests.bot.story.people import from_bot, showing


def link_in(text):
    return re.search(r"https://t\.me/\S+", text)[0]


async def follow(person, link):
    person.stage.telegram.open_link(person.user, link)
    await person.stage.settle()


async def ask_at_once(world, count):
    people = [world.person(f"P{n}") for n in range(count)]
    for person in people:
        world.telegram.say(person.user, person.chat, "/play")
    await world.settle()
    await asyncio.gather(*(person.press("Quick game") for person in people))
    await world.settle()
    return people


async def befriend(world):
    north, east = world.person("North"), world.person("East")
    await north.say("/friends")
    await follow(east, link_in(north.last))
    await east.tap("Add friend")
    return north, east


async def test_two_who_ask_for_a_quick_game_at_once_meet_and_can_play_again(world):
    one, other = await ask_at_once(world, 2)
    assert "P1" in one.sees
    await other.surrender()
    for person in (one, other):
        await person.tap("Rematch")
    assert showing(one.chat, "More")


async def test_after_a_wait_a_quick_game_offers_computers(world):
    (north,) = await ask_at_once(world, 1)
    assert "Looking for an opponent" in north.last
    await world.wait(21)
    await north.tap("Hard")
    assert "🤖 Gorynych" in north.sees


async def test_a_private_table_is_found_and_entered_only_by_its_link(world):
    north, east = world.person("North"), world.person("East")
    await north.browse("/play", "Private table")
    await east.browse("/play", "Public tables")
    assert "No such table is open" in east.last
    for guess in ("join:1:0", "resume:1", "again:1", "ready:1:0", "start:1", "verify:1"):
        assert await east.send(guess, from_bot(east.chat)[-1])
    await east.browse("/play", "Quick game", "Leave")
    assert "1 of 6" in north.last
    await follow(east, link_in(north.last))
    await north.tap("Start")
    assert "North" in east.sees


async def test_public_tables_are_filtered_and_show_only_a_name_and_badge(world):
    north, east = world.person("North"), world.person("East")
    await north.browse("/play", "Public tables", "Open a table", "Rules", "250 💰", "Transfer game")
    await north.say("/cut visit-my-site")
    await east.browse("/play", "Public tables", "≤100")
    assert "North" not in east.last
    await east.tap("Any")
    await east.tap("Throw-in")
    assert "North" not in east.last
    await east.tap("Transfer game")
    assert "1 · ⚪ North · 1 of 6 seats" in east.last
    await east.tap("🙋 1")
    assert "⚪ North 👑" in east.last
    assert "visit" not in east.heard
    assert not any(str(north.user.id) in message.html for message in from_bot(east.chat))


async def test_a_request_from_a_result_rings_once_and_its_answer_comes_back(world):
    north, east = await world.game()
    await east.surrender()
    await north.tap("Add friend", world.group)
    await north.tap("East")
    assert "North wants to be your friend" in east.last
    await east.tap("Decline")
    assert "East has declined your friend request" in north.last
    calls = len(world.telegram.calls)
    await north.tap("Add friend", world.group)
    await north.tap("East")
    assert "not friends" in await north.send(
        f"friend:{world.player_id(east.user.id)}:invite", north.hand
    )
    assert not world.calls_to(east.chat, calls)
    await east.browse("/friends", "Accept North")
    assert "You and East are now friends" in north.last


async def test_an_invitation_seats_a_friend_at_a_new_private_table(world):
    north, east = await befriend(world)
    assert await north.browse("/friends", "💌 Invite") == "Invitation sent."
    assert "North invites you" in east.last
    assert "No answer yet from: East" in north.heard
    await east.tap("Join")
    assert "East is here" in north.last
    await north.tap("Start")
    assert "North" in east.sees


async def test_invitations_are_rate_limited_and_can_be_declined_and_muted(world):
    north, east = await befriend(world)
    await north.browse("/friends", "💌 Invite")
    await east.tap("Decline")
    assert "invites you" not in east.heard
    assert "East does not want to play now" in north.last
    assert "enough invitations" in await north.browse("/friends", "💌 Invite")
    await world.wait(601)
    await north.browse("/friends", "💌 Invite")
    await east.tap("Mute invitations")
    await world.wait(601)
    assert "cannot be invited" in await north.browse("/friends", "💌 Invite")


async def test_a_removed_friend_cannot_invite_and_by_the_old_link_can_only_ask(world):
    north, east = await befriend(world)
    await north.browse("/friends", "East", "Remove from friends")
    old_link, calls = link_in(north.last), len(world.telegram.calls)
    assert "not friends" in await east.tap("Invite")
    for _ in range(2):
        await follow(east, old_link)
        assert "Your request is sent" in await east.tap("Add friend")
        assert "No friends yet" in east.last
        await east.browse("/privacy", "Delete my account", "Yes, delete it")
    assert not world.calls_to(north.chat, calls)
    await north.tap("New link")
    await follow(east, old_link)
    assert "no longer works" in east.last


async def test_the_record_of_a_public_table_is_not_for_those_who_only_saw_it_listed(world):
    one, other = await ask_at_once(world, 2)
    await other.surrender()
    stranger = world.person("Stranger")
    await stranger.say(f"/start deal-{world.sql('SELECT token FROM tables')[0][0]}")
    assert "You are not at this table" in stranger.last
    await one.tap("Verify deal")
    assert "The deal is fair" in one.last
