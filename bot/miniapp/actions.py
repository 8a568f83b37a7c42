"""Turns the requests about tables into calls of the core."""

from collections.abc import Callable
from typing import assert_never

from bot.core.core import Core
from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from bot.core.tables.hosting import Editing
from bot.core.tables.play import Precondition
from bot.miniapp import requests
from bot.miniapp.replies.forms import setup_of, terms_of
from bot.miniapp.visitor import Visitor
from engine import Card, Move, Refusal, Resign
from engine.table import AnyPublicTable


class Actions:
    """Each raises Refused."""

    def __init__(self, core: Core, refresh: Callable[[int], None]) -> None:
        """`refresh` has a player's pages redrawn."""
        self._tables, self._people, self._coach = core.tables, core.people, core.coach
        self._subscriptions, self._cards = core.subscriptions, core.cards
        self._refresh = refresh

    async def do(self, visitor: Visitor, player: Player, request: requests.Play) -> None:
        if isinstance(request, requests.AtTable):
            await self._at_table(visitor, player, request)
        elif isinstance(request, requests.Order):
            await self._order(player, request)
        elif isinstance(request, requests.ToTable):
            if table := await self._to_table(player, request):
                self._turn_to(visitor, table)
        elif isinstance(request, requests.InLobby):
            await self._in_lobby(visitor.table_id or 0, player, request)
        elif isinstance(request, requests.Plain):
            await self._plain(visitor, player, request)
        else:
            await self._ask_coach(visitor, player, request)

    async def follow_link(self, visitor: Visitor, token: str, *, again: bool) -> None:
        """Join the lobby that a link names, or watch its game if that is a group's.

        A link that is followed `again` changes no seat.
        """
        player = await self._people.players.get(visitor.player_id)
        if again:
            table = await self._tables.spectating.watch(player, token, keep_seat=True)
        else:
            table = await self._cards.follow(player, token, may_watch=True)
        visitor.table_id = table.id

    async def _at_table(self, visitor: Visitor, player: Player, request: requests.AtTable) -> None:
        tables, table_id = self._tables, visitor.table_id or 0
        match request:
            case requests.MakeMove() | requests.UsePerk():
                await self._once(visitor, player, request)
            case requests.React():
                await tables.perks.react(player, table_id, request.index)
            case requests.UseReserve():
                shown = visitor.shown(request.seq)
                await tables.play.use_reserve(player, shown.table_id, Precondition(shown.bout))
            case requests.Say():
                await tables.talk.say(player, table_id, request.text)
            case requests.SayPhrase():
                await tables.talk.say(player, table_id, request.phrase)
            case requests.VoteOnStop():
                await tables.stopping.vote(player, table_id, agrees=request.agrees)
            case _:
                assert_never(request)

    async def _order(self, player: Player, request: requests.Order) -> None:
        over_days, table_id = self._tables.over_days, request.table
        match request:
            case requests.ThrowInUpTo():
                await over_days.throw_in_up_to(player, table_id, request.rank)
            case requests.TakeForMe():
                await over_days.take_for_me(player, table_id, on=request.on)
            case requests.NameCard():
                card = _card(request.card)
                await over_days.name_card(player, table_id, request.bout, card, on=request.on)

    async def _to_table(self, player: Player, request: requests.ToTable) -> AnyPublicTable | None:
        """The table to show, if any."""
        tables = self._tables
        match request:
            case requests.PlayComputers():
                setup = setup_of("solo", request.choices)
                return await tables.matchmaking.against_computers(
                    player, request.level, setup.capacity - 1, setup.rules, at_once=True
                )
            case requests.PlayRung():
                return await self._coach.ladder.play(player, request.character)
            case requests.QuickGame():
                return await tables.matchmaking.quick(player, teams=request.teams)
            case requests.OpenTable(where=int(group_id)):
                lobby, _ = await tables.hosting.open(
                    player, group_id, None, _pairs(request.choices)
                )
                return await tables.lobbies.join(player, lobby.token, lobby.setup.fingerprint)
            case requests.OpenTable():
                public = request.where == "public"
                return await tables.matchmaking.open(player, _pairs(request.choices), public=public)
            case requests.Join():
                return await tables.lobbies.join(player, request.token, request.terms)
            case requests.OnTable(type="resume"):
                table = await tables.matchmaking.resume(player, request.table)
                if table.over_days and tables.directory.is_playing(player.id):
                    raise Refused(Reason.FINISH_FIRST)  # the live game keeps the screen
                return table
            case requests.OnTable():
                await tables.lobbies.decline(player, request.table)
                return None
            case requests.Spectate():
                return await tables.spectating.watch(player, request.token)

    def _turn_to(self, visitor: Visitor, table: AnyPublicTable) -> None:
        visitor.table_id = table.id
        self._refresh(visitor.player_id)

    async def _in_lobby(self, table_id: int, player: Player, request: requests.InLobby) -> None:
        lobbies, hosting = self._tables.lobbies, self._tables.hosting
        match request:
            case requests.Ready():
                await lobbies.ready(player, table_id, request.terms)
            case requests.TakeSide():
                await lobbies.take_side(player, table_id, request.side)
            case requests.Cut():
                await lobbies.cut(player, table_id, request.word.strip())
            case requests.ChangeRules():
                await hosting.change(player, table_id, _pairs(request.choices))
            case requests.EditRules():
                await hosting.edit(player, table_id, Editing.SETUP if request.on else None)
            case requests.AddComputer():
                await hosting.add_computer(player, table_id, request.level)
            case requests.Remove():
                await hosting.remove(player, table_id, request.player)
            case _:
                assert_never(request)

    async def _plain(self, visitor: Visitor, player: Player, request: requests.Plain) -> None:
        tables, table_id = self._tables, visitor.table_id or 0
        match request.type:
            case "here":
                await tables.play.show_up(player, table_id)
            case "rematch":
                self._turn_to(visitor, await tables.rematches.call(player, table_id))
            case "home":
                await tables.matchmaking.step_away(player, table_id)
                visitor.table_id = tables.snapshots.seated_at(player.id)
            case "bell":
                table = (await tables.snapshots.of(table_id)).table
                await self._subscriptions.toggle(player, table.group_id or 0)
            case "shuffle":
                await tables.hosting.shuffle_sides(player, table_id)
            case "close":
                await tables.hosting.close(player, table_id)
            case "start":
                await tables.lobbies.start(player, table_id)
            case "deal":
                await tables.hosting.start_without_the_absent(player, table_id)
            case "leave":
                await tables.lobbies.leave(player, table_id)

    async def _ask_coach(
        self, visitor: Visitor, player: Player, request: requests.AskCoach
    ) -> None:
        coach, table_id = self._coach, visitor.table_id or 0

        match request.type:
            case "lesson":
                await coach.lessons.start(player)
            case "skip":
                await coach.lessons.skip(player, table_id)
            case "hint":
                await coach.hints.ask(player, table_id)
                self._refresh(player.id)

    async def _once(
        self, visitor: Visitor, player: Player, request: requests.MakeMove | requests.UsePerk
    ) -> None:
        """A page that has lost its connection sends again what was not answered."""
        what = request.move if isinstance(request, requests.MakeMove) else f"use {request.perk}"
        if (key := f"{request.seq} {what}") in visitor.done:
            return
        shown = visitor.shown(request.seq)
        table_id = shown.table_id
        if isinstance(request, requests.UsePerk):
            await self._tables.perks.use(player, table_id, shown.bout, request.perk)
        else:
            seat = await self._tables.directory.seat_at(table_id, player.id)
            move = _parsed(seat, request.move)
            # A surrender means the same in any bout.
            seen = Precondition() if isinstance(move, Resign) else shown.as_seen_by(seat)
            await self._tables.play.move(player, table_id, move, seen)
        visitor.done.append(key)


def _pairs(form: dict[str, str]) -> list[str]:
    return list(map("=".join, terms_of("table", form).items()))


def _parsed(seat: int, text: str) -> Move:
    try:
        return Move.parse(f"{seat} {text}")
    except ValueError:
        raise Refused(Reason.NOT_UNDERSTOOD) from None


def _card(text: str) -> Card:
    try:
        return Card.parse(text)
    except ValueError:
        raise Refused(Refusal.NOT_IN_HAND) from None
