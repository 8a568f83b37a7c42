"""Queries: their replies fit their types, are pushed when they change, and have limits."""

import json
from typing import get_type_hints

import pytest
from pydantic import TypeAdapter

from bot.core.refusals import Reason, Refused
from bot.locales import LANGUAGES, locale_for
from bot.miniapp.replies import REPLIERS
from bot.miniapp.requests import MOST_QUERIES
from bot.miniapp.wording import refusal
from bot.wording.refusals import WORDS
from engine.scoring.calendar import DAY
from tests.bot.miniapp.steps import open_apps, with_the_app
from tests.bot.miniapp.town import announce, befriend, group_of, handle_of, members, play
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app


async def test_every_reply_is_just_what_its_type_says(world):
    people = await world.gather(3)
    north, east, south = pages = await open_apps(world, people)
    await play(world, people[:2], pages[:2])
    await befriend(north, east)
    await south.do("open")
    group, game = await group_of(north), (await north.look("history"))["rows"][0]["token"]
    fields = {
        "card": {"token": await handle_of(east)},
        "event": {"token": await announce(world, north, "tournament")},
        "form": {"purpose": "tournament"},
        "puzzle": {"puzzle": "n00001"},
        "text": {"subject": "privacy"},
        **{name: {"token": game} for name in ("replay", "review", "deal")},
        **{name: {"group": group} for name in ("championship", "group", "dates")},
    }
    for name, replier in REPLIERS.items():
        await north.show_nothing()
        data = await north.look(name, **fields.get(name, {}))
        model = TypeAdapter(get_type_hints(replier)["return"])
        read = model.validate_json(json.dumps(data), strict=True)
        assert model.dump_python(read, mode="json") == data, name


async def test_a_change_in_the_chat_is_pushed_and_an_idle_page_is_sent_nothing(world):
    (north,) = await world.gather(1)
    page = await world.open_app(north)
    purse = await page.look("purse")
    await north.say("/bonus")
    assert page.shown("purse")["credits"] == purse["credits"] + purse["bonus"]["credits"]
    assert page.shown("purse")["bonus"] is None

    await page.look("board")
    replies = dict(page.replies)
    await world.wait(60, step=10)
    assert all(page.replies[name] is reply for name, reply in replies.items())
    await world.wait(DAY)
    assert page.shown("purse")["bonus"]


async def test_a_hidden_page_gets_its_news_when_it_is_shown_again(world):
    north, east = await open_apps(world, await world.gather())
    await north.look("tables")
    await north.show(False)
    await east.do("open")
    await world.wait(3)
    assert not north.shown("tables")["rows"]
    await north.show(True)
    assert len(north.shown("tables")["rows"]) == 1


async def test_a_query_that_is_no_longer_shown_is_no_longer_followed(world):
    north, east = await open_apps(world, await world.gather())
    await north.look("tables")
    await north.show_nothing()
    await east.do("open")
    await world.wait(3)
    assert not north.shown("tables")["rows"]


async def test_public_tables_are_filtered_by_any_option_and_paged(world, monkeypatch):
    monkeypatch.setattr("bot.miniapp.replies.tables.PAGE_SIZE", 2)
    viewer, *hosts = await open_apps(world, await world.gather(4))
    forms = {"stake": "500", "deck": "52"}, {"stake": "0", "transfer": "on"}, {"stake": "100"}
    for host, choices in zip(hosts, forms, strict=True):
        await host.do("open", choices=choices)

    async def stakes(page=0, **choices):
        found = await viewer.look("tables", choices=choices, page=page)
        return sorted(row["stake"] for row in found["rows"]), found["more"]

    assert await stakes(deck="52") == ([500], False)
    assert await stakes(stake="100") == ([0, 100], False)
    assert await stakes(stake="100", transfer="on") == ([0], False)
    (first, more), (second, no_more) = await stakes(), await stakes(page=1)
    assert (sorted(first + second), more, no_more) == ([0, 100, 500], True, False)


async def test_ones_own_row_is_on_every_page_of_a_board(world, monkeypatch):
    monkeypatch.setattr("bot.miniapp.replies.boards.PAGE_SIZE", 1)
    people = await world.gather(3)
    pages = await open_apps(world, people)
    for name in ("board", "season"):
        assert (await pages[0].look(name))["own"]["rank"] is None
    await play(world, people, pages)
    await world.wait(11)
    boards = [await page.look("board") for page in pages]
    assert [len(board["rows"]) for board in boards] == [1] * 3
    assert [board["own"]["person"]["name"] for board in boards] == ["North", "East", "South"]
    assert {1, 2} <= {board["own"]["rank"] for board in boards}
    assert pages[0].shown("season")["rows"]


async def test_a_game_in_play_has_no_replay_no_review_and_no_secret(world):
    north, _ = await world.game(PAIR)
    page = await world.open_app(north)
    (table,) = world.core.tables.store.games
    for name in ("replay", "review", "deal"):
        reply = await page.query(name, token=table.token)
        assert (reply["data"], bool(reply["reason"])) == (None, True)
    assert await page.ask("record", token=table.token)


async def test_a_groups_screens_are_for_its_members(world):
    north, east = await members(world)
    group = await group_of(await world.open_app(north))
    member, stranger = await open_apps(world, [east, world.person("Stranger")])
    assert (await member.look("group", group=group))["settings"] is None
    assert "admins" in (await member.query("dates", group=group, days=None))["reason"]
    for name in ("group", "championship", "board", "dates"):
        assert (await stranger.query(name, group=group))["reason"], name
    world.telegram.leave(east.user, world.group)
    await world.settle()
    assert member.replies["group"]["reason"]


async def test_too_many_queries_are_refused_and_too_quick_ones_get_a_reason(
    world, monkeypatch, still
):
    monkeypatch.setattr("bot.miniapp.sessions.QUERIES_A_SECOND", 1e-9)
    monkeypatch.setattr("bot.miniapp.sessions.QUERY_BURST", 2)
    page = await world.open_app(world.person("North"))
    many = {str(n): {"name": "history", "page": n} for n in range(MOST_QUERIES + 1)}
    assert await page.ask("show", queries=many) == "I did not understand that."
    await page.do("show", queries=dict(list(many.items())[:3]))
    reasons = [reply["reason"] for reply in page.replies.values()]
    assert reasons == [None, None, "Not so fast, please."]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_refusal_sends_a_player_to_the_chat(language, monkeypatch):
    monkeypatch.setattr("bot.miniapp.wording.explain", lambda _, r: _.template(WORDS[r.reason]))
    texts = [refusal(locale_for(language), Refused(reason)) for reason in Reason if reason in WORDS]
    assert [text for text in texts if "/" in text or not text] == []
