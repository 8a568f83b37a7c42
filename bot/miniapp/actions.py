"""Turns the page's requests into calls of the core."""

from collections.abc import Callable
from typing import assert_never

from bot.core.coach.reviews import Review
from bot.core.core import Core
from bot.core.people import Player
from bot.core.people.settings import Switch
from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Precondition
from bot.locales import locale_of
from bot.miniapp import requests
from bot.miniapp.talk import TalkActions
from bot.miniapp.visitor import Visitor
from bot.wording.refusals import explain
from engine import Move, Resign, Rules


class Actions:
    """Each raises Refused."""

    def __init__(self, core: Core, talk: TalkActions, refresh: Callable[[int], None]) -> None:
        """`refresh` has a player's pages redrawn."""
        self._tables, self._people, self._coach = core.tables, core.people, core.coach
        self._subscriptions, self._cards = core.subscriptions, core.cards
        self._talk = talk
        self._refresh = refresh

    async def do(self, visitor: Visitor, request: requests.Action) -> None:
        player = await self._people.players.get(visitor.player_id)
        tables, table_id = self._tables, visitor.table_id or 0
        match request:
            case requests.MakeMove() | requests.UsePerk():
                await self._once(visitor, player, request)
            case requests.React():
                await tables.perks.react(player, table_id, request.index)
            case requests.UseReserve():
                shown = visitor.shown(request.seq)
                await tables.play.use_reserve(player, shown.table_id, Precondition(shown.seen.bout))
            case requests.Say() | requests.SayPhrase() | requests.Mute() | requests.ReportTalk():
                await self._talk.do(player, table_id, request)
            case requests.VoteOnStop():
                await tables.stopping.vote(player, table_id, agrees=request.agrees)
            case requests.PlayComputers(level=level, count=count):
                rules = Rules(transfer=request.transfer, teams=request.teams)
                await tables.matchmaking.against_computers(
                    player, level, count, rules, at_once=True
                )
            case requests.Join():
                await tables.lobbies.join(player, request.token, request.terms)
            case requests.QuickGame():
                await tables.matchmaking.quick(player, teams=request.teams)
            case requests.TakeSide():
                await tables.lobbies.take_side(player, table_id, request.side)
            case requests.ChoosePreset():
                await tables.hosting.change(player, table_id, [f"preset={request.name}"])
            case requests.Resume():
                await tables.matchmaking.resume(player, request.table)
            case requests.Ready():
                await tables.lobbies.ready(player, table_id, request.terms)
            case requests.AddComputer():
                await tables.hosting.add_computer(player, table_id, request.level)
            case requests.Remove():
                await tables.hosting.remove(player, table_id, request.player)
            case requests.Prefer():
                await self._people.settings.switch(player, Switch(request.name), request.on)
            case requests.Plain():
                await self._plain(visitor, player, request)
            case requests.AskCoach():
                await self._ask_coach(visitor, player, request)
            case _:
                assert_never(request)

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

    async def _plain(self, visitor: Visitor, player: Player, request: requests.Plain) -> None:
        tables, table_id = self._tables, visitor.table_id or 0
        match request.type:
            case "here":
                await tables.play.show_up(player, table_id)
            case "rematch":
                await tables.rematches.call(player, table_id)
            case "home":
                await tables.matchmaking.step_away(player, table_id)
                visitor.table_id = tables.snapshots.seated_at(player.id)
            case "bell":
                table = (await tables.snapshots.of(table_id)).table
                await self._subscriptions.toggle(player, table.group_id or 0)
            case "shuffle":
                await tables.hosting.shuffle_sides(player, table_id)
            case "open":
                await tables.matchmaking.open(player, public=True)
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

        def show(review: Review | Refused) -> None:
            if isinstance(review, Refused):
                visitor.alert = explain(locale_of(player), review)
            else:
                visitor.review = review
            self._refresh(player.id)

        match request.type:
            case "lesson":
                await coach.lessons.start(player)
            case "skip":
                await coach.lessons.skip(player, table_id)
            case "hint":
                await coach.hints.ask(player, table_id)
                self._refresh(player.id)
            case "review":
                if stored := await coach.reviews.ask(player, table_id, "app", show):
                    show(stored)

    async def _once(
        self, visitor: Visitor, player: Player, request: requests.MakeMove | requests.UsePerk
    ) -> None:
        """A page that has lost its connection sends again what was not answered."""
        key = request.seq, request.move if isinstance(request, requests.MakeMove) else request.perk
        if key in visitor.done:
            return
        table_id, seat, seen = visitor.shown(request.seq)
        if isinstance(request, requests.UsePerk):
            await self._tables.perks.use(player, table_id, seen.bout or 0, request.perk)
        else:
            move = _parsed(seat, request.move)
            # A surrender means the same in any bout.
            seen = Precondition() if isinstance(move, Resign) else seen
            await self._tables.play.move(player, table_id, move, seen)
        visitor.done[key] = None


def _parsed(seat: int, text: str) -> Move:
    try:
        return Move.parse(f"{seat} {text}")
    except ValueError:
        raise Refused(Reason.NOT_UNDERSTOOD) from None
