"""What a hand and the group's table say, drawn from the core's snapshots."""

import re

from bot.chat.hand.buttons import HandMenu
from engine.ai import Level
from engine.table.perks import Perk
from tests.bot.chat.reading import group_sees, hand, result, sees, toast
from tests.bot.core.tables.steps import (
    HOUR,
    LONGEST_PAUSE,
    NORTH_GOES_OUT,
    bout,
    coins,
    deal_with_computers,
    north_goes_out,
    show_up,
    spend_coins,
    start,
    use,
)
from tests.bot.story.people import CARD
from tests.bot.story.scripts import PAIR

HANDS = "6S 6H 7D 8C JS QH | 9S 9H 6D 7C 10S 8D"
REACTIONS = ["👍", "😂", "😮", "😢", "🤔", "👏", "💬"]
CHEATERS = "6S 7H 9D | 8S 6H 7D | 8H 10S"


async def test_nothing_moves_under_the_finger_until_the_bout_closes(bench):
    north, east = await bench.game(HANDS)
    assert (await hand(bench, north)).labels == [
        REACTIONS,
        ["6♠", "J♠", "6♥"],
        ["Q♥", "7♦", "8♣★"],
        ["6 ×2"],
        ["·", "·", "More"],
    ]
    await bout(bench, north, east, "6S/9S")
    assert (await hand(bench, north)).labels == [
        REACTIONS,
        ["·", "J♠", "6♥"],
        ["Q♥", "7♦", "8♣★"],
        ["·"],
        ["·", "Done", "More"],
    ]

    await bench.move(north, "pass")
    text, labels, _ = await hand(bench, north)
    assert [len(CARD.findall(label)) for row in labels[1:3] for label in row] == [1] * 6
    assert "Last bout: East beat off 6♠←9♠" in text


async def test_a_thrower_in_is_asked_to_add_a_card_or_only_to_go_on(bench):
    north, east = await bench.game("6S 6H | 9S 8H")
    await bench.core.people.players.prefer(east.id, auto_pass=False)
    await bout(bench, north, east, "6S/9S")
    assert "Add a card" in await sees(bench, north)
    await bench.move(north, "pass")
    assert "lead a card" in await sees(bench, east)
    await bout(bench, east, north, "8H/take")
    assert "Tap Pass to go on" in await sees(bench, east)


async def test_whoever_goes_out_is_told_so(bench):
    north, east, *_ = await bench.game(*NORTH_GOES_OUT)
    await north_goes_out(bench, north, east)
    assert "You are out" in await sees(bench, north)


async def test_after_an_outage_a_hand_names_those_who_are_not_back(bench):
    north, east = await bench.game(PAIR)
    await bench.restart(after=HOUR)
    await show_up(bench, north)
    assert "Not back yet: East" in await sees(bench, north)
    assert "Are you still here?" not in await sees(bench, north)
    assert "Are you still here?" in await sees(bench, east)
    await show_up(bench, east)
    assert "⏸" not in await sees(bench, north) + await sees(bench, east) + await group_sees(bench)


async def test_a_hand_against_a_computer_names_its_level_and_shows_no_clock(bench):
    (north,) = await bench.people(1)
    await deal_with_computers(bench, [north], [Level.HARD], PAIR)
    assert "🤖 Gorynych" in await sees(bench, north)
    assert "lead a card" in await sees(bench, north)
    assert "⏱" not in await sees(bench, north)


async def test_odd_names_stay_text_and_are_told_apart(bench):
    names = {
        "<b>a_b": "<b>a_b",
        "\u3164": "Player",
        "Twin": "Twin #1",
        "twin": "twin #2",
        "שלום": "\u2068שלום\u2069",
        "/stop " + "x" * 60: "∕stop xxxxxxxxxxxxx…",
    }
    await bench.deal([await bench.person(typed) for typed in names])
    text = await group_sees(bench)
    assert [name for name in names.values() if name not in text] == []


async def test_a_name_cannot_pass_for_a_computers(bench):
    await bench.deal([await bench.person(name) for name in ("🤖 Hard", "East")])
    assert "🤖" not in await group_sees(bench)


async def test_a_countdown_is_left_to_the_client_only_if_it_speaks_the_same_language(bench):
    north, _ = await bench.game(HANDS, "speed=slow")
    assert re.search(r"⏱ <tg-time[^>]*>10 min</tg-time>", (await hand(bench, north)).html)

    await bench.core.people.players.prefer(north.id, language="ru")
    assert "⏱ 10 мин" in await sees(bench, north)
    assert "tg-time" not in (await hand(bench, north)).html


async def test_undo_shows_its_price_and_a_refusal_says_why(bench):
    north, east = await bench.game(PAIR)
    await bench.move(north, "attack 6S")
    assert (await hand(bench, north)).has_button("Undo · 2 🪙")
    await use(bench, north, Perk.UNDO)
    await bench.move(north, "attack 7H")
    assert "one move a bout" in await toast(use(bench, north, Perk.UNDO))

    spend_coins(bench, east, 49)
    await bench.move(east, "beat 7H 8H")
    assert "That takes 2 🪙, and you have 1" in await toast(use(bench, east, Perk.UNDO))


async def test_the_discard_pile_shows_for_one_bout_and_to_its_buyer_alone(bench):
    north, east = await bench.game("6S 8D | 7S 9H")
    await bout(bench, north, east, "6S/7S")
    await bench.wait(LONGEST_PAUSE)
    await use(bench, north, Perk.DISCARDS)
    await bench.restart()
    assert "Discard pile\n6♠ 7♠" in await sees(bench, north)
    assert "Discard pile" not in await sees(bench, east)
    await bout(bench, east, north, "9H/take")
    await bench.wait(21)
    assert "Discard pile" not in await sees(bench, north)
    assert await coins(bench, north) == 48


async def test_the_highlight_marks_playable_cards_to_the_end_of_the_game(bench):
    north, east = await bench.game("6S | 7S 7H 7D 8H 8D 7C")
    await use(bench, east, Perk.HIGHLIGHT)
    await bench.restart()
    assert "6♠" in (await hand(bench, north)).labels[1]
    await bench.move(north, "attack 6S")
    assert (await hand(bench, east)).labels[1:3] == [["•7♠", "7♥", "8♥"], ["7♦", "8♦", "•7♣★"]]
    assert await coins(bench, east) == 49


async def test_the_deals_hash_stays_in_sight_from_the_lobby_to_the_end(bench):
    north, east = people = await bench.people(2)
    await bench.lobby(people, "lead=first")
    promise = (await group_sees(bench)).split("Deal hash: ")[1][:64]
    bench._hands = PAIR
    await start(bench, north)
    assert promise in await sees(bench, north)
    await bout(bench, north, east, "6S/take")
    await bench.wait(LONGEST_PAUSE)
    assert promise in await group_sees(bench)
    assert promise in (await hand(bench, north, HandMenu.MORE)).text
    await bench.move(east, "resign")
    assert promise in await group_sees(bench)
    assert promise in await sees(bench, east)


async def test_ones_own_cards_cannot_be_challenged_and_the_buttons_stay_put(bench):
    north, east, south = await bench.game(CHEATERS, "cheating=on")
    await bout(bench, north, east, "6S/8S")
    assert (await hand(bench, north)).labels[0] == ["🔍8♠", "·", "·", "·"]
    await bench.move(north, "attack 9D")
    assert (await hand(bench, south)).labels[0] == ["🔍6♠", "🔍8♠", "🔍9♦", "·"]


async def test_a_catch_names_every_card_that_goes_back_and_flags_the_cheat(bench):
    north, east, south = await bench.game(CHEATERS, "cheating=on")
    await bout(bench, north, east, "6S/7D")
    await bench.move(north, "attack 7H")
    await bench.move(south, "challenge 7D")
    assert "Back in hand: 7♦ 7♥" in await group_sees(bench)
    assert "North 5 → 🛡 East 6 🚩\nSouth 6\n" in await group_sees(bench)
    assert "Your move: beat or take. ⏱ 60 s" in await sees(bench, east)


async def test_a_computer_that_catches_a_cheat_is_named(bench):
    (north,) = await bench.people(1)
    await deal_with_computers(bench, [north], [Level.NORMAL], "6S 9D | 7S", "cheating=on")
    await bench.move(north, "attack 6S", "attack 9D")
    await bench.wait(LONGEST_PAUSE)
    assert "🤖 Borya caught North cheating with 9♦" in await sees(bench, north)


async def test_an_uncaught_cheat_gets_a_last_look_and_then_reads_as_a_fair_cover(bench):
    north, east, south = await bench.game(CHEATERS, "cheating=on")
    await bout(bench, north, east, "6S/7D")
    await bench.move(north, "pass")
    assert "Done" in (await hand(bench, south)).labels[-1]
    await bench.move(south, "pass")
    assert "A last look" in await sees(bench, south)
    await bench.wait(LONGEST_PAUSE)
    assert "Last bout: East beat off 6♠←7♦" in await group_sees(bench)


async def test_pogony_are_named_in_the_result(bench):
    hands = "JD QD KD 10S 10H 10D | 10C JS JH JC QS QH | 9S 9H 9D 9C AS AH | QC KS KH KC AD AC"
    north, east, south, west = await bench.game(hands, "deck=24 first-five=off cheating=on")
    await bout(bench, north, east, "JD/10C QD/JS KD/JH 10S/JC 10H/QS 10D/QH")
    await bench.wait(30, step=LONGEST_PAUSE)
    await bout(bench, south, west, "AS/QC AH/KC 9S/KS 9H/KH 9D/AD 9C/take")
    await bench.wait(30, step=LONGEST_PAUSE)
    assert "West is the fool!\n🎖 With pogony" in await result(bench, bench.group)
    assert "Pogony" in await result(bench, south)


async def test_a_defender_is_warned_in_the_last_third_of_the_turn(bench):
    north, east = await bench.game(HANDS)
    await bench.move(north, "attack 6S")
    await bench.wait(39)
    assert "Time is running out" not in await sees(bench, east)
    await bench.wait(1)
    assert "Time is running out" in await sees(bench, east)


async def test_undo_is_offered_only_while_the_card_can_be_taken_back(bench):
    north, east, south = await bench.game("6S 6H 6C | 7S | 6D")
    for mover, move in [
        (north, "attack 6S"),
        (east, "take"),
        (north, "attack 6H"),
        (south, "pass"),
    ]:
        await bench.move(mover, move)
        assert (await hand(bench, north)).has_button("Undo") == (mover is north), move
