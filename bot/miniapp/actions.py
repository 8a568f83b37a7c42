"""Turns the page's requests into calls of the core."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.core.coach.reviews import Review
from bot.core.coach.wiring import CoachServices
from bot.core.people import Player
from bot.core.people.settings import Switch
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Reason, Refused
from bot.core.social.subscriptions import Subscriptions
from bot.core.tables.notices import Excuse
from bot.core.tables.play import Precondition
from bot.core.tables.snapshots import AnySnapshot, LobbySnapshot
from bot.core.tables.wiring import TableServices
from bot.locales import locale_of
from bot.miniapp import requests
from bot.miniapp.talk import TalkActions
from bot.miniapp.visitor import Visitor
from bot.wording.refusals import explain
from engine import Move, Resign, Rules
from engine.scoring.pot import USUAL_STAKE


@dataclass
class Actions:
    """Each raises Refused."""

    _tables: TableServices
    _people: PeopleServices
    _coach: CoachServices
    _subscriptions: Subscriptions
    _talk: TalkActions
    _refresh: Callable[[int], None]
    """Has a player's pages redrawn."""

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
                await tables.play.use_reserve(
                    player.id, shown.table_id, Precondition(shown.seen.bout)
                )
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
                await self._join(
                    player, await tables.snapshots.with_token(request.token), request.terms
                )
            case requests.QuickGame():
                await tables.matchmaking.quick(player, teams=request.teams)
            case requests.TakeSide():
                await tables.lobbies.take_side(player, table_id, request.side)
            case requests.ChoosePreset():
                await tables.hosting.choose(player, table_id, "preset", request.name)
            case requests.Resume():
                await tables.matchmaking.resume(player, request.table)
            case requests.Ready():
                await tables.lobbies.ready(player, table_id, request.terms)
            case requests.AddComputer():
                await tables.hosting.add_computer(player, table_id, request.level)
            case requests.Remove():
                await tables.hosting.remove(player, table_id, request.player, admin_of=None)
            case requests.Prefer():
                await self._people.settings.switch(player, Switch(request.name), request.on)
            case requests.Plain():
                await self._plain(visitor, player, request)
            case requests.AskCoach():
                await self._ask_coach(visitor, player, request)

    async def follow_link(self, visitor: Visitor, token: str, *, again: bool) -> None:
        """Join the lobby that a link names, or watch its game if that is a group's.

        A link that is followed `again` changes no seat.
        """
        player = await self._people.players.get(visitor.player_id)
        snapshot = await self._tables.snapshots.with_token(token)
        table, seated_at = snapshot.table, self._tables.snapshots.seated_at
        if table.seat(player.id):
            visitor.table_id = table.id
        elif again and (isinstance(snapshot, LobbySnapshot) or seated_at(player.id)):
            raise Refused(Reason.STALE)
        elif isinstance(snapshot, LobbySnapshot):
            # They may not have seen the lobby, so a high stake needs a Ready.
            modest = table.setup.stake <= USUAL_STAKE
            await self._join(player, snapshot, table.setup.fingerprint if modest else None)
        elif not (table.shown_in):
            raise Refused(Reason.ALREADY_DEALT)
        elif not await self._people.rights.is_member(player, table.shown_in):
            raise Refused(Reason.NOT_A_MEMBER)
        else:
            self._people.players.check_not_banned(player)
            await self._people.groups.check_welcome(table.group_id, player)
            if seated_at(player.id):  # their own table would hide this one
                await self._tables.lobbies.check_free(player)
                await self._tables.lobbies.set_aside(player.id)
            visitor.table_id = table.id

    async def _plain(self, visitor: Visitor, player: Player, request: requests.Plain) -> None:
        tables, table_id = self._tables, visitor.table_id or 0
        match request.type:
            case "here":
                await tables.play.show_up(player.id, table_id)
            case "rematch":
                await self._rematch(player, table_id)
            case "home":
                for asking in await tables.snapshots.awaiting(player.id):
                    if asking.table.previous_id == table_id:  # they have seen the call, and go
                        await tables.lobbies.excuse(player.id, asking.table.id, Excuse.DECLINED)
                await tables.lobbies.set_aside(player.id)
                visitor.table_id = tables.snapshots.seated_at(player.id)
            case "bell":
                table = (await tables.snapshots.of(table_id)).table
                if not (table.group_id and table.seat(player.id)):
                    raise Refused(Reason.NOT_SEATED)
                await self._subscriptions.toggle(player, table.group_id)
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
            await self._tables.play.move(player.id, table_id, move, seen)
        visitor.done[key] = None

    async def _join(self, player: Player, snapshot: AnySnapshot, terms: int | None) -> None:
        if group_id := snapshot.table.group_id:
            await self._people.rights.is_member(
                player, group_id
            )  # learns of a ban, which then refuses
        await self._tables.lobbies.join(player, snapshot.table.id, terms)

    async def _rematch(self, player: Player, table_id: int) -> None:
        previous = (await self._tables.snapshots.of(table_id)).table
        in_group = bool(
            previous.group_id and await self._people.rights.may_open(player, previous.group_id)
        )
        rematch = await self._tables.rematches.call(player, table_id, in_group=in_group)
        if not rematch.seat(player.id):
            await self._tables.lobbies.join(player, rematch.id, previous.setup.fingerprint)


def _parsed(seat: int, text: str) -> Move:
    try:
        return Move.parse(f"{seat} {text}")
    except ValueError:
        raise Refused(Reason.NOT_UNDERSTOOD) from None
