import asyncio

import pytest

from bot.cli import main
from engine import Record
from engine.proof import hash_of
from tests.bot.story.people import from_bot, labels, showing
from tests.bot.story.scripts import PAIR, bout


def coins(world, person):
    return world.money(person)[1]


async def test_a_move_can_be_taken_back_once_a_bout_for_two_coins(world):
    north, east = await world.game(PAIR)
    await north.play("6♠")
    undo = showing(north.chat, "Undo · 2 🪙").buttons[0][0].data
    await north.play("Undo")
    assert "North took back 6♠." in east.sees
    await north.play("7♥")
    await world.restart()
    assert "one move a bout" in await north.send(undo, north.hand)
    assert coins(world, north) == 48


@pytest.mark.parametrize("undo_first", [True, False])
async def test_an_undo_that_races_a_move_happens_wholly_or_costs_nothing(world, undo_first):
    north, east = await world.game("6S 7H | 7S")
    await north.play("6♠")
    presses = [lambda: north.press("Undo"), lambda: east.press("7♠")]
    await asyncio.gather(*(press() for press in presses[:: 1 if undo_first else -1]))
    await world.settle()
    assert ("6♠" in north.cards, "7♠" in east.cards, coins(world, north)) in [
        (True, True, 48),
        (False, False, 50),
    ]


async def test_a_perk_that_cannot_be_paid_does_nothing(world):
    north, east = await world.game(PAIR)
    world.set_money(north, coins=1)
    await north.play("6♠")
    assert "That takes 2 🪙, and you have 1" in await north.tap("Undo")
    assert "6♠ ← ?" in east.sees


async def test_an_undo_gives_no_time_back(world):
    north, _ = await world.game(PAIR)
    await world.wait(30)
    await north.play("6♠", "Undo")
    await world.wait(33, step=11)
    assert "North is the fool" in world.last


async def test_the_discard_pile_shows_for_one_bout_and_to_its_buyer_alone(world):
    north, east = await world.game("6S 8D | 7S 9H")
    await bout(north, east, "6♠/7♠")
    await north.play("More", "See the discard pile")
    await world.restart()
    assert "Discard pile\n6♠ 7♠" in north.sees
    assert "Discard pile" not in east.sees
    await bout(east, north, "9♥/Take")
    await world.wait(21)
    assert "Discard pile" not in north.sees
    assert coins(world, north) == 48


async def test_the_highlight_marks_playable_cards_to_the_end_of_the_game(world):
    north, east = await world.game("6S | 7S 7H 7D 8H 8D 7C")
    await east.play("More", "Highlight")
    await world.restart()
    await north.play("6♠")
    assert labels(east.hand)[:2] == [["•7♠", "7♥", "8♥"], ["7♦", "8♦", "•7♣★"]]
    assert coins(world, east) == 49


async def test_a_preference_buys_the_highlight_at_every_deal_that_it_can_pay(world):
    north, east = await world.gather()
    world.set_money(east, coins=0)
    for person in (north, east):
        await person.browse("/settings", "Highlight")
    await world.deal([north, east], PAIR)
    assert "•6♠" in labels(north.hand)[0]
    await north.play("6♠")
    assert "7♠" in labels(east.hand)[0]
    assert coins(world, north) == 49


async def test_perks_are_free_without_a_stake(world):
    north, _ = await world.game(PAIR, "stake=0")
    await north.play("More", "Highlight", "6♠", "Undo")
    assert coins(world, north) == 50


async def test_a_reaction_shows_at_once_and_rings_nobodys_phone(world):
    north, east = await world.game(PAIR)
    calls = len(world.telegram.calls)
    await east.play("More", "😂")
    assert "East 6 💬😂" in north.sees
    assert "East 6 💬😂" in world.shows
    assert "sendMessage" not in [call.method for call in world.telegram.calls[calls:]]
    await world.restart()
    await north.play("6♠")
    assert "East 6 💬😂" in north.sees


async def test_undo_is_offered_only_while_the_card_can_be_taken_back(world):
    north, east, south = await world.game("6S 6H 6C | 7S | 6D")
    await north.play("6♠")
    assert showing(north.chat, "Undo")
    await east.play("Take")
    assert not showing(north.chat, "Undo")

    await north.play("6♥")
    assert showing(north.chat, "Undo")
    await south.play("Pass")
    assert not showing(north.chat, "Undo")


async def test_the_deals_hash_stays_in_sight_from_the_lobby_to_the_end(world):
    north, east = people = await world.gather()
    world.hands = PAIR
    await world.seat(people, "lead=first")
    promise = world.last.split("Deal hash: ")[1][:64]
    await north.tap("Start", world.group)
    assert promise in north.sees
    await bout(north, east, "6♠/Take")
    assert promise in world.shows
    await north.play("More")
    assert promise in north.sees
    await east.surrender()
    assert promise in world.shows
    assert promise in east.sees


async def test_against_the_computer_the_hash_shown_at_the_deal_is_the_records(world):
    north = world.person("North")
    await north.browse("/play", "Against the computer", "Deal")
    promise = north.sees.split("Deal hash: ")[1][:64]
    await north.surrender()
    await north.tap("Verify deal")
    record = Record.parse(from_bot(north.chat)[-1].document.data.decode())
    assert record.headers["hash"] == promise


async def test_reactions_do_not_stall_the_clock(world):
    north, _ = await world.game(PAIR)
    for _ in range(4):
        await north.play("More")
        await north.tap("🤔")
        await world.wait(21)
        if not showing(north.chat, "More"):
            break
    assert "Ran out of time" in world.last


async def test_the_lobbys_hash_and_cuts_prove_the_deal(world, tmp_path, capsys):
    north, east, south = await world.gather(3)
    await world.seat([north, east])
    await east.say("/cut <b>удача</b>", world.group)
    await world.restart()
    lobby = showing(world.group, "Join")
    promise, token = lobby.text.split("Deal hash: ")[1][:64], lobby.buttons[0][0].data.split(":")[1]
    assert "✂️ <b>удача<∕b>" in lobby.text
    await north.tap("Start", world.group)
    assert "until the game is over" in await east.send(f"verify:{token}", east.hand)
    await east.surrender()

    await south.tap("Verify deal", world.group)
    assert "The deal is fair" in south.last
    text = from_bot(south.chat)[-1].document.data.decode()
    headers = Record.parse(text).headers
    assert (headers["hash"], headers["cuts"]) == (promise, hash_of("<b>удача</b>"))
    assert headers["seat-1"] == ["North", "East"][int(headers["seating"][0]) - 1]

    (file := tmp_path / "game.txt").write_text(text.replace(headers["secret"], "0" * 64))
    assert main(["replay", str(file)]) == 1
    assert "the secret does not give the hash" in capsys.readouterr().err
    await north.tap("Rematch")
    assert promise not in world.last


async def test_a_cut_needs_a_word_and_a_seat_in_a_lobby(world):
    north, east = await world.gather()
    await north.say("/durak", world.group)
    await north.say("/cut")
    await east.say("/cut lucky")
    assert "with any word" in north.last
    assert "not at any table" in east.last
