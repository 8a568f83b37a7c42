"""Every button can be read on a phone of 320 px, in each language.

People tour the menus by tapping whatever they find, so a new screen is checked unasked.
"""

import re

import pytest
from aiogram.filters.callback_data import CallbackData

from bot.locales import LANGUAGES
from engine.scoring.calendar import DAY
from engine.scoring.pot import STAKES
from tests.bot.story.people import from_bot, plain
from tests.bot.story.puzzles import ideas
from tests.bot.story.widths import clipped

NAMES = ["Александра", "Maximiliano", "Christopher"]
# The second player holds the widest card, which can beat two others, transfer or be shown.
HANDS = "10D 10S 10H 6S | 10C JC QC KC | 7H"
# Arrows of long lists, the names of several games in a group, and a big tournament's bracket.
UNREACHED = {"games", "season", "friends", "show", "bracket"}


def kind_of(data):
    return data.partition(":")[0]


def buttons_of(message):
    return [button for row in message.buttons for button in row if button.data]


async def press(person, pattern, chat=None):
    """Tap the latest button whose data begins so, whatever the language of its label."""
    found = [
        (button.data, message)
        for message in reversed(from_bot(chat or person.chat))
        for button in buttons_of(message)
        if re.match(pattern, button.data)
    ]
    assert found, f"no {pattern} under {from_bot(chat or person.chat)[-1].text}"
    await person.send(*found[0])


async def tour(person, pattern, chat=None):
    """Tap each such label once, from the latest message on.

    The bot takes a button of an earlier screen only if the message still has one of its kind.
    """
    chat, tapped = chat or person.chat, set()

    async def visit(message):
        for button in buttons_of(message):
            data, label = button.data, button.text.lstrip("✓☐ ")
            key = data if data.startswith(("lm:", "hm:", "gp:")) else (kind_of(data), label)
            if re.match(pattern, data) and key not in tapped:
                tapped.add(key)
                before = {shown: shown.content for shown in from_bot(chat)}
                await person.send(data, message)
                for shown in from_bot(chat):
                    if before.get(shown) != shown.content:
                        await visit(shown)

    await visit(from_bot(chat)[-1])


async def climb(person, pattern, chat):
    """Raise a sum, step by step, to the greatest."""
    for stake in STAKES[5:]:
        await press(person, f"{pattern}:{stake}$", chat)


async def set_up_the_group(world, admin):
    await admin.say("/settings", world.group, topic=world.telegram.add_topic(world.group, "Games"))
    await tour(admin, "gopen|gpic|gp:(main|barred)", world.group)
    await press(admin, "gopen:0", world.group)
    await press(admin, "gp:rules", world.group)
    await tour(admin, "grule:(?!stake)", world.group)
    await climb(admin, "grule:stake", world.group)
    await press(admin, "glast", world.group)


async def gather_a_table(world, people):
    host, *guests = people
    world.hands = HANDS
    await host.say("/durak transfer=on show=on cheating=on lead=first", world.group)
    for guest in guests:
        await press(guest, "join", world.group)
    await tour(host, "lm", world.group)
    await press(host, "lm:\\d+:$", world.group)
    await press(host, "lm:\\d+:rules", world.group)
    await press(host, "rule:.*:250$", world.group)
    await press(guests[0], "ready")
    await press(host, "start:", world.group)
    await press(guests[1], "ready")


async def play_a_game(world, people):
    leader, defender, _ = people
    await tour(leader, "hm|pref:highlight")
    await press(leader, "hm:\\d+:$")
    await leader.say("Hello")
    await press(defender, "hm:.*talk")
    await press(defender, "rude")
    await press(defender, "say")
    await world.wait(41)
    await press(leader, "reserve")
    await press(leader, "c:.*10S")
    await press(leader, "c:.*10H")
    await press(defender, "c:.*10C")
    await press(defender, "take")
    await leader.say("/stop", world.group)
    await press(leader, "stop", world.group)
    await press(leader, "vote:.*1$")
    await world.restart(after=3600)
    await defender.say("/leave")
    await press(defender, "resign")


async def pick_sides(world, host):
    await host.say("/durak teams=on", world.group)
    await tour(host, "side|mix", world.group)
    await host.say("/leave")


async def make_friends(people):
    first, second, third = people
    await press(first, "meet")
    await press(first, "askfr")
    await second.say("/friends")
    await tour(second, "friend:.*yes")
    await tour(second, "friend:.*(open|mute)")
    await first.say("/friends")
    await third.say("/start " + re.search(r"friend-\S+", first.last)[0])
    await press(third, "frlink")
    await third.say("/play")
    await press(third, "tables")
    await press(third, "host:1")
    await first.say("/play")
    await press(first, "tables")
    await tour(first, "tables")
    await third.say("/friends")
    await press(third, "friend:.*invite")
    await press(first, "stay-away")
    await third.say("/leave")


async def hear_of_a_game(world, people):
    host, guest, _ = people
    await press(guest, "bell", world.group)
    await host.say("/durak", world.group)
    await press(guest, "join")
    await host.say("/stop", world.group)
    await press(host, "close", world.group)


async def play_over_days(world, people):
    _, first, second = people  # the tours have changed the preferences of the other
    for _game in range(2):
        world.hands = "10D 10S 10H 6S | 10C JC QC KC"
        await first.say("/durak speed=days lead=first", world.group)
        await press(second, "join", world.group)
        await press(first, "start:", world.group)
    await press(first, "c:.*10S")
    await press(first, "hm:.*orders")
    await first.say("/games")
    await tour(first, "clock:(180)?$")
    await first.say("/games")
    await press(first, "host:0:1")
    link = next(b.url for row in from_bot(first.chat)[-1].buttons for b in row if b.url)
    await first.say("/start " + link.rpartition("start=")[2])


async def solve_a_puzzle(world, admin, solver):
    await solver.say("/daily")
    await press(solver, f"pz:.*:{(await ideas(world, solver))[1][0]}$")
    await press(solver, "pzagain")
    while winning := (await ideas(world, solver))[0]:
        await press(solver, f"pz:.*:{winning[0]}$")
    await press(solver, "pzbell")
    await admin.say("/daily", world.group)
    await press(admin, "pzpost", world.group)
    await world.wait(DAY - (world.now() - 9.5 * 3600) % DAY)


async def browse(world, person):
    await person.say("/start")
    await tour(person, "page(?!:lesson)|pref|board|season|feats|step|erase:0|solo.*:$")
    for pattern in ("shelf:theme", "shelf:frame|look", "shelf:reactions", "coins"):
        await person.say("/shop")
        await tour(person, pattern)
    for command, pattern in (
        ("/rating", "board"),
        ("/season", "season"),
        ("/start", "page(?!:lesson)"),
    ):
        await person.say(command, world.group)
        await tour(person, pattern, world.group)
    await person.say("/ladder")
    await press(person, "solo")
    await press(person, "solo.*:0$")
    await tour(person, "lm")
    await person.say("/leave")
    await person.say("/ladder")
    await press(person, "solo")
    await press(person, "solo.*:1$")
    await person.say("/play")
    await press(person, "quick")
    await person.say("/play")
    await person.say("/leave")
    await person.say("/settings", world.group)
    await press(person, "gp:language", world.group)
    await person.say("/settings")
    await press(person, "langs")
    await world.person("Newcomer", "fr").say("/start")
    await person.say("/lesson")
    await press(person, "skip")


async def moderate(world, moderator, reporter):
    await reporter.say("/report")
    for _ in ("the game", "the player", "the cause"):
        await press(reporter, "report")
    await moderator.say("/mod")
    await tour(moderator, "mod:")
    await moderator.say("/mod 2")
    await tour(moderator, "modact.*:$")
    await moderator.say("/news Hello")
    await press(moderator, "modact")
    await world.wait(2)


async def hold_a_tournament(world, people):
    admin = people[0]
    await admin.say("/tournament", world.group)
    await press(admin, "eventnew", world.group)
    await climb(admin, "eventset:.*:fee", world.group)
    await press(admin, "eventset:.*:fee:0", world.group)
    await press(admin, "event:.*:go", world.group)
    await press(people[1], "event:.*:in", world.group)
    await people[1].say("/tournament")
    await tour(people[1], "event:.*:open")
    await press(admin, "event:.*:ask", world.group)


async def close_a_championship(world, admin):
    await admin.say("/profile")
    await tour(admin, "rival")
    await admin.say("/season", world.group)
    await press(admin, "lgpick", world.group)
    for pattern in ("lgpick:\\d+:[1-9]", "lgpick:0:\\d+:[1-9]", "lgset", "lgpick:0:0:0"):
        await press(admin, pattern, world.group)
    for pattern in ("lgmonth", "lgpick:0:0:0"):
        await press(admin, pattern, world.group)
    await world.wait(32 * DAY)
    await tour(admin, "league", world.group)


async def hold_a_night(world, people):
    admin = people[0]
    await admin.say("/night", world.group)
    for pattern in (
        "eventnew",
        "when:.*:day",
        "when:.*:cities:180$",
        "city",
        "when:.*:day:2",
    ):
        await press(admin, pattern, world.group)
    await admin.say("/night tomorrow 7:30", world.group)
    await press(admin, "when:.*:day", world.group)
    await press(admin, "when:.*:after:3600", world.group)
    await climb(admin, "eventset:.*:stake", world.group)
    for pattern in (
        "eventset:.*:stake:0",
        "eventset:.*:repeats",
        "event:.*:go",
        "event:.*:in",
        "event:.*:ask",
    ):
        await press(admin, pattern, world.group)
    await admin.say("/night")
    await world.wait(57 * 60)
    await world.wait(4 * 60)


def keyboards(world):
    """Each that the bot ever sent, and whether it went to a group."""
    return [
        (call.params["reply_markup"]["inline_keyboard"], call.chat_id < 0)
        for call in world.telegram.calls
        if call.params.get("reply_markup")
    ]


@pytest.mark.world(settings={"payments": True, "operator_contact": "@operator"})
@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_label_is_clipped_on_a_narrow_phone(world, language):
    people = await world.gather(NAMES, language, forum=True)
    await world.restart(admin_ids={people[0].user.id})
    await gather_a_table(world, people)
    await play_a_game(world, people)
    await make_friends(people)
    await hear_of_a_game(world, people)
    await pick_sides(world, people[0])
    await moderate(world, people[0], people[1])
    await set_up_the_group(world, people[0])
    await hold_a_tournament(world, people)
    await browse(world, people[0])
    await hold_a_night(world, people)
    await close_a_championship(world, people[0])
    await play_over_days(world, people)
    await solve_a_puzzle(world, *people[:2])

    cut_off, kinds = set(), set()
    for rows, in_group in keyboards(world):
        labels = [[button["text"] for button in row] for row in rows]
        cut_off |= {(plain(label), in_group) for label in clipped(labels, in_group=in_group)}
        kinds |= {kind_of(button.get("callback_data", "")) for row in rows for button in row}
    assert not cut_off
    # A button of a new kind fails here until the story reaches it.
    assert {kind.__prefix__ for kind in CallbackData.__subclasses__()} - kinds <= UNREACHED
