"""Chooses what a visitor sees, and gathers its backdrop."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.core.core import Core
from bot.core.people import Group, Player
from bot.core.tables.choices import choices_of, obstacle
from bot.core.tables.snapshots import GameSnapshot, LobbySnapshot
from bot.locales import COURTS, Locale, locale_of
from bot.miniapp import frames
from bot.miniapp.days_frame import days_of
from bot.miniapp.link import Backdrop
from bot.miniapp.links import Links
from bot.miniapp.people import person_of
from bot.miniapp.result_frame import result_of
from bot.miniapp.table_frame import advice_of, game_of, rules_of, sitters_of, talk_of
from bot.miniapp.visitor import Visitor
from bot.miniapp.wording import refusal
from bot.wording.names import names_of, strength, tidy
from bot.wording.waiting import in_brief
from engine.table import LobbySeat
from engine.table.timing import return_deadline


@dataclass
class Screens:
    _core: Core
    _links: Links
    _is_at: Callable[[int, int], bool]
    """Whether a player has a table on their screen."""

    async def of(
        self, visitor: Visitor, *, over_days: bool
    ) -> tuple[Backdrop, LobbySnapshot | GameSnapshot | None]:
        """`over_days` says whether the client can show such a table."""
        player = await self._core.people.players.get(visitor.player_id)
        _, snapshot = locale_of(player), await self._table_for(visitor, over_days)
        news, visitor.news = visitor.news, None
        if news:
            visitor.alert = await in_brief(_, news, self._core.people.players)
        if not snapshot:
            return _alone({"type": "home", **_common(_, player)}), None
        if isinstance(snapshot, LobbySnapshot):
            return _alone(await self._lobby(_, snapshot, player)), snapshot
        return await self._game(_, snapshot, player), snapshot

    def come_back(self, visitor: Visitor) -> None:
        """Choose their table, or a game that goes on after they went out and gave up their seat."""
        if table := self._core.tables.directory.followed_by(visitor.player_id):
            visitor.table_id = table.id

    async def turn_back(self, visitor: Visitor, table_id: int) -> None:
        """To a table over days that their page showed, if they sit there."""
        games = await self._core.tables.over_days.of(
            await self._core.people.players.get(visitor.player_id)
        )
        if any(game.snapshot.table.id == table_id for game in games):
            visitor.table_id = table_id

    async def _game(self, _: Locale, snapshot: GameSnapshot, player: Player) -> Backdrop:
        table, view, result, gone = snapshot.table, snapshot.view, None, []
        if not table.live:
            result = await result_of(_, self._core, player, table.id, view)
            gone = [p for p in table.people if not self._is_at(p, table.id)]
        advice = self._core.coach.hints.shown(snapshot)
        fields: frames.Setting = {
            **game_of(_, snapshot),
            "theme": player.preferences.theme,
            "talk": talk_of(_, snapshot, gone),
            "result": result,
            "days": days_of(_, snapshot) if table.over_days else None,
            "advice": advice_of(_, advice, view) if advice else None,
            **_common(_, player),
        }
        paused_until = return_deadline(table, snapshot.turn_seconds) if table.away else None
        return {"fields": fields, "seats": sitters_of(_, snapshot), "paused_until": paused_until}

    async def _is_subscribed(self, player: Player, group: Group | None) -> bool | None:
        return await self._core.subscriptions.is_on(player.id, group.id) if group else None

    async def _table_for(
        self, visitor: Visitor, over_days: bool
    ) -> LobbySnapshot | GameSnapshot | None:
        """A live game with people comes first. Then a table over days that they have turned to,
        their live seat, and last where they were, if there is still something to see."""
        tables, player_id, last_id = self._core.tables, visitor.player_id, visitor.table_id
        own_id, last = tables.snapshots.seated_at(player_id), None
        if last_id and last_id != own_id and not tables.directory.is_playing(player_id):
            last = await tables.snapshots.of(last_id, player_id)
            if last.table.over_days and not over_days:
                return await tables.snapshots.of(own_id, player_id) if own_id else None
            is_open = last.table.live or (isinstance(last, GameSnapshot) and last.may_watch)
            if last.table.over_days and last.table.seat(player_id) and is_open:
                return last
        if own_id:
            visitor.table_id = own_id
            return await tables.snapshots.of(own_id, player_id)
        if isinstance(last, GameSnapshot) and last.may_watch:
            return last
        # Forget it, or a lobby that they have left would come back on their screen once dealt.
        if visitor.table_id == last_id:
            visitor.table_id = None
        return None

    async def _lobby(self, _: Locale, snapshot: LobbySnapshot, player: Player) -> frames.LobbyFrame:
        lobby, names = snapshot.table, names_of(_, snapshot.players.values())
        refused = obstacle(lobby) if lobby.picks_sides else None
        return {
            "type": "lobby",
            "table": lobby.id,
            "token": lobby.token,
            "terms": lobby.setup.fingerprint,
            "capacity": lobby.setup.capacity,
            "teams": lobby.setup.rules.teams,
            "stake": lobby.setup.stake,
            "rules": rules_of(_, snapshot),
            "choices": choices_of(lobby.setup),
            "cut": own.cut if (own := lobby.seat(player.id)) else None,
            "over_days": lobby.over_days,
            "hosts": lobby.host_id == player.id,
            "kind": lobby.kind,
            "group": tidy(snapshot.group.title) if snapshot.group else None,
            "rematch": bool(lobby.invited),
            "hash": snapshot.promise,
            "players": [
                _guest(_, snapshot, seat, names[seat.player_id], player) for seat in lobby.seats
            ],
            "awaited": [names[p] for p in lobby.awaited if player.id in lobby.waiting_for(p)],
            "obstacle": refusal(_, refused) if refused else None,
            "starting": lobby.starting,
            "long_wait": lobby.long_wait,
            "link": self._links.table(lobby.token) if lobby.invites_by_link else None,
            "can": lobby.actions_of(player.id),
            "subscribed": await self._is_subscribed(player, snapshot.group),
            **_common(_, player),
        }


def _alone(frame: frames.HomeFrame | frames.LobbyFrame) -> Backdrop:
    return {"fields": frame, "seats": [], "paused_until": None}


def _guest(
    _: Locale, snapshot: LobbySnapshot, seat: LobbySeat, name: str, viewer: Player
) -> frames.Guest:
    lobby, player = snapshot.table, snapshot.players[seat.player_id]
    return {
        **person_of(player, name),
        "id": seat.player_id,
        "strength": strength(_, seat.computer),
        "theme": player.preferences.theme,
        "host": seat.player_id == lobby.host_id,
        "side": seat.side if lobby.setup.rules.teams else None,
        "ready": seat.ready,
        "me": seat.player_id == viewer.id,
    }


def _common(_: Locale, player: Player) -> frames.Common:
    preferences = player.preferences
    me: frames.Me = {
        "theme": preferences.theme,
        "by_rank": preferences.by_rank,
        "trumps_left": preferences.trumps_left,
        "descending": preferences.descending,
        "two_taps": preferences.two_taps,
        "auto_pass": preferences.auto_pass,
        "talk": preferences.talk,
        "language": _.code,
        "courts": _.rank_letters(COURTS),
        "reachable": player.reachable,
    }
    # The gateway fills in these two.
    return {"me": me, "seq": 0, "alert": None}
