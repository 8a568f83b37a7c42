"""Games over the socket, at the same tables as the keyboards."""

import asyncio
import re

import pytest

from bot.chat.delivery.painter import Painter
from engine import Card
from tests.bot.miniapp.steps import moves, open_apps, play_out, with_the_app
from tests.bot.story.scripts import FOUR, FOUR_RULES, PAIR

pytestmark = with_the_app


async def test_a_seated_player_gets_their_game_and_then_every_change(world):
    north, east = await open_apps(world, await world.game(PAIR))
    assert (north["type"], north["seat"], north["over"]) == ("table", 1, False)
    assert {"6S", "7H", "8D"} < set(north["hand"])
    assert north["legal"] == [f"attack {card}" for card in north["hand"]]
    await north.play("attack 6S")
    assert {"beat 6S 7S", "take"} <= set(east["legal"])
    await east.play("beat 6S 7S")
    assert north.events == [
        {"kind": "deal"},
        {"kind": "attack", "seat": 1, "cards": ["6S"]},
        {"kind": "beat", "seat": 2, "target": "6S", "card": "7S"},
    ]
    numbers = [frame["seq"] for frame in north.frames]
    assert numbers == sorted(set(numbers))


@pytest.mark.world(mini_app=True, pictures=True)
async def test_a_socket_a_keyboard_a_computer_and_the_groups_picture_agree(world, monkeypatch):
    pictures, draw = {}, Painter.draw

    async def note(painter, photo):
        pictures[jpeg := await draw(painter, photo)] = photo.picture
        return jpeg

    monkeypatch.setattr(Painter, "draw", note)
    north, east = await world.gather()
    await world.seat([north, east], "deck=24")
    await north.tap("Add computer", world.group)
    await north.tap("Easy", world.group)
    await east.tap("Ready")
    page = await world.open_app(north)
    await page.do("start")
    compared = 0
    while not page["over"]:
        if page["pairs"] and "Trumps" in east.last:
            for card in filter(None, sum(page.table, ())):
                assert Card.parse(card).label in east.sees
            compared += 1
        other = next(seat for seat in page["seats"] if seat["name"] == "East")
        assert other["place"] or other["cards"] == len(east.cards)
        drawn = pictures[world.table.photo]
        assert [(str(p.attack), p.cover and str(p.cover)) for p in drawn.table] == page.table
        assert drawn.talon == page["talon"]
        await (page.play(page.idea()) if page.idea() else east.tap(east.idea(), east.hand))
    assert compared > 3
    fool = page["result"]["fool"]
    verdict = f"{page['seats'][fool - 1]['name']} is the fool" if fool else "no fool"
    assert all(verdict in text for text in (north.last, east.last, world.last))


async def test_a_player_changes_channel_in_the_middle_of_a_bout(world):
    north, east = await world.game("6S 6H 6D | 7S 7H 7D")
    await north.play("6♠")
    await east.play("7♠")
    page = await world.open_app(north)
    assert (page.table, page["events"]) == ([("6S", "7S")], [])
    await page.play("attack 6H")
    await east.play("7♥")
    await north.play("6♦")
    assert page.table == [("6S", "7S"), ("6H", "7H"), ("6D", None)]


@pytest.mark.parametrize(
    ("options", "players"),
    [
        ("deck=24 transfer=on draw=off first-five=off", 3),
        ("deck=24 cheating=on throw-in=neighbours", 4),
        ("deck=24 teams=on show=on limit=none speed=fast", 4),
        pytest.param("deck=52 limit=none", 2, marks=pytest.mark.soak),
        pytest.param("teams=on show=on", 6, marks=pytest.mark.soak),
    ],
)
async def test_every_variant_is_played_to_its_result_by_the_listed_moves(world, options, players):
    pages = await open_apps(world, await world.game(players, options))
    await play_out(world, pages)
    results = [page["result"] for page in pages]
    rows = [[row | {"relation": None} for row in result["rows"]] for result in results]
    assert rows == [rows[0]] * players
    assert sorted(row["seat"] for row in results[0]["rows"]) == list(range(1, players + 1))
    assert sum(row["credits"] for row in results[0]["rows"]) == 0
    assert all(page.events == pages[0].events and not page["legal"] for page in pages)


async def test_several_cards_go_at_once_and_a_transfer_turns_the_attack(world):
    north, east = await open_apps(world, await world.game("6S 6H | 6D", "transfer=on"))
    await north.play("attack 6S 6H")
    await east.play("transfer 6D")
    assert (north["duty"], north["defender"], len(north.table)) == ("defend", 1, 3)
    await north.play("take")
    assert north.events[-1] | {"drawn": []} == {
        "kind": "closed", "seat": 1, "taken": True, "cards": ["6S", "6H", "6D"], "drawn": [],
    }  # fmt: skip


async def test_a_shown_trump_turns_the_attack_once_and_stays_in_its_hand(world):
    north, east, south = await open_apps(world, await world.game("6S | 6C | 6H", "show=on"))
    await north.play("attack 6S")
    assert {"show 6C", "transfer 6C"} <= set(east["legal"])
    assert east["next_defender"] == 3
    await east.play("show 6C")
    assert north.events[-1] == {"kind": "show", "seat": 2, "card": "6C"}
    assert ("6C" in east["hand"], south["duty"], south.table) == (True, "defend", [("6S", None)])
    await south.play("take")
    assert (south["show"], south["shown"]) == (True, ["6C"])


async def test_a_refused_move_says_why_in_the_players_language(world):
    north, east = await open_apps(world, await world.game(PAIR))
    await north.play("attack 6S")
    assert re.match("8♥.? does not beat 6♠", await east.move("beat 6S 8H"))
    stranger = await world.open_app(world.person("Гость", "ru"))
    assert re.search("[а-я]", await stranger.move("take"))


async def test_two_throw_in_at_once_but_nobody_takes_a_table_that_they_have_not_seen(world):
    north, east, south = await open_apps(world, await world.game("6S 6H | 7S | 6D"))
    await north.play("attack 6S")
    await east.play("beat 6S 7S")
    await north.play("pass")
    await south.play("attack 6D")
    seen = east["seq"]
    await north.play("attack 6H")
    assert "has changed" in await east.move("take", seen)
    assert not east["taken"]


async def test_two_cards_chosen_on_the_same_position_both_land(world):
    north, east, south = await open_apps(world, await world.game("6S 6H 7H | 7S | 6D"))
    await north.play("attack 6S")
    await east.play("take")
    await north.play("pass")
    before = north["seq"]
    answers = await asyncio.gather(south.move("attack 6D"), north.move("attack 6H", before))
    assert answers == [None, None]


async def test_a_pass_on_an_unseen_table_and_a_move_from_an_earlier_bout_do_nothing(world):
    north, east = await open_apps(world, await world.game("6S 6H 6D | 7S 7H"))
    first = north["seq"]
    await north.play("attack 6S")
    await east.play("beat 6S 7S")
    assert "has changed" in await north.move("pass", first)
    await north.play("attack 6H")
    await east.play("take")
    await north.play("pass")
    assert "bout is over" in await north.move("attack 6D", first)
    assert north.table == []


async def test_a_move_sent_twice_acts_once_across_an_undo_a_reconnection_and_a_restart(world):
    north, _ = await world.game(PAIR)
    page = await world.open_app(north)
    seq = page["seq"]
    assert [await page.move("attack 6S", seq) for _ in range(2)] == [None, None]
    await page.do("perk", seq=page["seq"], perk="undo")
    await page.pull_the_plug()
    page = await world.reconnect(page.init_data)
    assert await page.move("attack 6S", seq) is None
    await world.restart()
    page = await world.reconnect(page.init_data)
    assert page["seq"] > seq
    assert "has changed" in await page.move("attack 6S", seq)
    assert moves(world) == ["1 attack 6S", "1 undo"]


async def test_each_perk_is_paid_once_and_shows_to_its_buyer_alone(world):
    people = await world.game("6S 8D | 7S 9H")
    north, east = await open_apps(world, people)

    async def buy(perk, price):
        assert {"perk": perk, "price": price} in north["perks"]
        seq, coins = north["seq"], world.money(people[0])[1]
        for _ in range(2):
            await north.do("perk", seq=seq, perk=perk)
        await north.ask("perk", seq=north["seq"], perk=perk)
        assert world.money(people[0])[1] == coins - price

    await north.play("attack 8D")
    await buy("undo", 2)
    assert east.events[-1] == {"kind": "undone", "seat": 1, "cards": ["8D"]}
    await north.play("attack 6S")
    await east.play("beat 6S 7S")
    await buy("discards", 2)
    await buy("highlight", 1)
    assert (north["discards"], north["highlight"]) == (["6S", "7S"], True)
    assert (east["discards"], east["highlight"]) == (None, False)


async def test_a_cheat_is_known_only_to_its_maker_until_it_is_caught(world):
    north, east, south = await open_apps(world, await world.game("6S 9D | 8S | 8H", "cheating=on"))
    await north.play("attack 6S")
    await east.play("beat 6S 8S")
    assert "attack 9D" in north["cheats"]
    await north.play("attack 9D")
    assert sorted(south["challenges"]) == ["6S", "8S", "9D"]
    assert not any("challenge" in move for move in south["legal"] + south["cheats"])
    await south.play("challenge 9D")
    caught = {"kind": "caught", "seat": 3, "cheat": 1, "card": "9D", "returned": [[1, "9D"]]}
    assert east.events[-1] == caught
    await south.play("challenge 6S")
    assert east.events[-1] == {"kind": "accused", "seat": 3, "accused": 1, "card": "6S"}
    assert [seat["marked"] for seat in east["seats"]] == [True, False, True]


async def test_a_reaction_reaches_both_channels(world):
    north, east = await world.game(PAIR)
    page = await world.open_app(north)
    await page.do("react", index=2)
    assert page["seats"][0]["reaction"]["sign"] == page["reactions"][2]
    assert page["reactions"][2] in east.hand.text
    assert await page.ask("react", index=6)


async def test_a_surrender_shows_the_result_and_a_rematch_deals_again(world):
    north, east = await open_apps(world, await world.game(PAIR))
    first = north["table"]
    await east.play("resign")
    assert (north["result"]["ending"], north["result"]["fool"]) == ("resigned", 2)
    await north.do("rematch")
    assert (north["type"], north["rematch"], north["awaited"]) == ("lobby", True, ["East"])
    await east.do("rematch")
    assert north["table"] == east["table"] != first
    assert (north["over"], north.events[-1]) == (False, {"kind": "deal"})


async def test_one_who_is_out_watches_on_and_may_go_home(world):
    north, east, south, _ = await open_apps(world, await world.game(FOUR, FOUR_RULES))
    for pair in ("9S JS", "9H JH", "9D 10D", "9C 10C", "10S QS", "10H QH"):
        await north.play(f"attack {pair.split()[0]}")
        await east.play(f"beat {pair}")
    await east.do("home")
    await south.play("attack JD")
    assert (north.table, north["seats"][0]["place"], north["legal"]) == ([("JD", None)], 1, [])
    assert east["type"] == "home"


async def test_players_vote_on_an_admins_request_to_stop(world):
    people = await world.game(PAIR)
    north, east = await open_apps(world, people)
    await people[0].say("/stop", world.group)
    await people[0].tap("Stop the game", world.group)
    assert east["vote"] == "asked"
    for page in (north, east):
        await page.do("vote", agrees=True)
    assert (east["result"]["ending"], east["result"]["fool"]) == ("stopped", None)
