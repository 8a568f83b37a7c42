"""Lobbies, games, rematches, stopping, talk and watching."""

from bot.core.social.cards import InvitationCards
from bot.core.tables.hosting import Editing, Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.nearby import Nearby, Place
from bot.core.tables.over_days import OverDays
from bot.core.tables.perks import Perks
from bot.core.tables.play import Play, Precondition
from bot.core.tables.rematches import Rematches
from bot.core.tables.spectating import Spectating
from bot.core.tables.stopping import Stopping
from bot.core.tables.talk import Talk
from engine import Card, Move, Rules
from engine.ai import Level
from engine.table import Perk
from tests.bot.core.rights.rows import Row
from tests.bot.core.tables.steps import against_computers, table

NOT_WELCOME = "expelled barred banned"
NOT_SEATED = "member admin moderator"
NOT_THE_HOST = f"guest {NOT_SEATED}"
NOT_ADMINS = "host member moderator channel admin_elsewhere"


def in_the_group(*arguments, **settings):
    async def arrange(bench, cast):
        await bench.core.people.groups.change(cast.group.id, **settings)
        return (cast.group.id, *arguments)

    return arrange


def in_a_lobby(arguments=lambda lobby, cast: (lobby.id,), options=""):
    async def arrange(bench, cast):
        return arguments(await bench.lobby([cast.host, cast.guest], options), cast)

    return arrange


def in_a_game(arguments=lambda game, cast: (game.id,), options=""):
    async def arrange(bench, cast):
        await bench.deal([cast.host, cast.guest], "6S 7H | 9S", options)
        return arguments(await table(bench), cast)

    return arrange


def at_no_table(**arguments):
    async def arrange(_bench, _cast):
        return arguments

    return arrange


def token(table, _cast):
    return (table.token,)


def here(_table, cast):
    return (Place(cast.group.id),)


def over_days(**arguments):
    return in_a_game(lambda game, _: {"table_id": game.id, **arguments}, "speed=days")


async def no_lobby_yet(_bench, cast):
    return Place(cast.group.id), []


async def a_start_that_waits(bench, cast):
    lobby = await bench.lobby([cast.host, cast.guest])
    await bench.tables.lobbies.join(cast.outsider, lobby.token, terms=0)
    await bench.tables.lobbies.start(cast.host, lobby.id)
    return (lobby.id,)


async def a_finished_game(bench, cast):
    await bench.deal([cast.host, cast.guest])
    await bench.move(cast.guest, "resign")
    return (bench.table_id,)


async def a_vote(bench, cast):
    await bench.deal([cast.host, cast.guest])
    await bench.tables.stopping.stop(cast.admin, bench.table_id)
    return {"table_id": bench.table_id, "agrees": True}


async def a_game_set_aside(bench, cast):
    await against_computers(bench, cast.host)
    await bench.tables.matchmaking.step_away(cast.host, bench.table_id)
    return (bench.table_id,)


PAIRS = "teams=on"
LEAD = Move.parse("1 attack 6S")
COMPUTERS = at_no_table(level=Level.EASY, count=1, rules=Rules(), at_once=False)

ROWS = [
    Row(Hosting.open, in_the_group(None, []), "member", f"outsider channel {NOT_WELCOME}"),
    Row(Hosting.open, in_the_group(None, []), "anonymous_admin", "admin_elsewhere"),
    Row(Hosting.open, in_the_group(None, [], admins_open=True), "admin", NOT_ADMINS),
    Row(Hosting.edit, in_a_lobby(lambda t, _: (t.id, Editing.SETUP)), "host", NOT_THE_HOST),
    Row(Hosting.edit, in_a_lobby(lambda t, _: (t.id, Editing.PLAYERS)), "admin", "guest member"),
    Row(Hosting.change, in_a_lobby(lambda t, _: (t.id, ["stake=0"])), "host", NOT_THE_HOST),
    Row(Hosting.shuffle_sides, in_a_lobby(options=PAIRS), "host", NOT_THE_HOST),
    Row(Hosting.add_computer, in_a_lobby(lambda t, _: (t.id, Level.EASY)), "host", NOT_THE_HOST),
    Row(Hosting.remove, in_a_lobby(lambda t, c: (t.id, c.host.id)), "admin", "guest member"),
    Row(Hosting.start_without_the_absent, a_start_that_waits, "host", NOT_THE_HOST),
    Row(Hosting.close, in_a_lobby(), "admin", "guest member moderator"),
    Row(Lobbies.join, in_a_lobby(token), "outsider", NOT_WELCOME),
    Row(Lobbies.join_side, in_a_lobby(lambda t, _: (t.token, 0, 2), PAIRS), "member", NOT_WELCOME),
    Row(Lobbies.take_side, in_a_lobby(lambda t, _: (t.id, 1), PAIRS), "guest", NOT_SEATED),
    Row(Lobbies.ready, in_a_lobby(lambda t, _: (t.id, t.setup.fingerprint)), "guest", NOT_SEATED),
    Row(Lobbies.cut, in_a_lobby(lambda t, _: (t.id, "lucky")), "guest", NOT_SEATED),
    Row(Lobbies.leave, in_a_lobby(), "guest", NOT_SEATED),
    Row(Lobbies.start, in_a_lobby(), "host", NOT_THE_HOST),
    Row(Nearby.open, no_lobby_yet, "member", f"outsider channel {NOT_WELCOME}"),
    Row(Nearby.join, in_a_lobby(here), "member", f"outsider {NOT_WELCOME}"),
    Row(Nearby.start, in_a_lobby(here), "host", NOT_THE_HOST),
    Row(InvitationCards.follow, in_a_lobby(token), "member", NOT_WELCOME),
    Row(Spectating.watch, in_a_game(token), "member", f"outsider {NOT_WELCOME}"),
    Row(Matchmaking.open, at_no_table(public=True), "member", "banned"),
    Row(Matchmaking.quick, at_no_table(), "member", "banned"),
    Row(Matchmaking.against_computers, COMPUTERS, "member", "banned"),
    Row(Matchmaking.resume, a_game_set_aside, "host", NOT_THE_HOST),
    Row(Rematches.call, a_finished_game, "guest", NOT_SEATED),
    Row(Play.move, in_a_game(lambda t, _: (t.id, LEAD, Precondition())), "host", NOT_THE_HOST),
    Row(Play.show_up, in_a_game(), "guest", NOT_SEATED),
    Row(Play.use_reserve, in_a_game(lambda t, _: (t.id, Precondition())), "host", NOT_THE_HOST),
    Row(OverDays.throw_in_up_to, over_days(rank=9), "guest", NOT_SEATED),
    Row(OverDays.take_for_me, over_days(on=False), "guest", NOT_SEATED),
    Row(
        OverDays.name_card, over_days(bout=1, card=Card.parse("7H"), on=True), "host", NOT_THE_HOST
    ),
    Row(Perks.use, in_a_game(lambda t, _: (t.id, 1, Perk.HIGHLIGHT)), "guest", NOT_SEATED),
    Row(Perks.react, in_a_game(lambda t, _: (t.id, 0)), "guest", NOT_SEATED),
    Row(Talk.say, in_a_game(lambda t, _: (t.id, "hello")), "guest", NOT_SEATED),
    Row(
        Talk.mute,
        in_a_game(lambda t, c: {"table_id": t.id, "speaker_id": c.host.id, "on": True}),
        "guest",
        NOT_SEATED,
    ),
    Row(Stopping.stop, in_a_game(), "anonymous_admin", NOT_ADMINS),
    Row(Stopping.vote, a_vote, "guest", NOT_SEATED),
]
ANYONE = [Lobbies.decline, Matchmaking.step_away]
