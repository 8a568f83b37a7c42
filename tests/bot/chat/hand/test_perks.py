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


async def test_a_reaction_shows_at_once_and_rings_nobodys_phone(world):
    north, east = await world.game(PAIR)
    calls = len(world.telegram.calls)
    await east.play("😂")
    assert "East 6 💬😂" in north.sees
    assert "East 6 💬😂" in world.shows
    assert "sendMessage" not in [call.method for call in world.telegram.calls[calls:]]
    await world.restart()
    await north.play("6♠")
    assert "East 6 💬😂" in north.sees


async def test_against_the_computer_the_hash_shown_at_the_deal_is_the_records(world):
    north = world.person("North")
    await north.browse("/play", "Against the computer", "Free game", "Deal")
    promise = north.sees.split("Deal hash: ")[1][:64]
    await north.surrender()
    await north.tap("Verify deal")
    record = Record.parse(from_bot(north.chat)[-1].document.data.decode())
    assert record.headers["hash"] == promise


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


async def test_the_other_perks_are_bought_from_the_menu(world):
    north, east = await world.game("6S 8D | 7S 9H")
    await bout(north, east, "6♠/7♠")
    await east.play("More", "See the discard pile", "More", "Highlight")
    assert "Discard pile\n6♠ 7♠" in east.sees
    assert "•9♥" in [label for row in labels(east.hand) for label in row]
    assert coins(world, east) == 47
