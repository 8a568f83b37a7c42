"""Chooses what a visitor sees, and gathers its frame."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.core.coach.reviews import Review
from bot.core.core import Core
from bot.core.people import Group, Player
from bot.core.tables.choices import obstacle
from bot.core.tables.snapshots import GameSnapshot, LobbySnapshot
from bot.locales import COURTS, Locale, locale_of
from bot.miniapp import frames
from bot.miniapp.coach_frame import advice_of, review_of
from bot.miniapp.table_frame import result_of, table_frame
from bot.miniapp.visitor import Visitor
from bot.wording.badges import badge
from bot.wording.names import name_of, names_of, tidy
from bot.wording.refusals import explain
from bot.wording.setup import OPTION_LABELS, describe
from bot.wording.waiting import in_brief, rematch_called
from engine.table import LobbySeat
from engine.table.setup import PRESETS

TABLES_LISTED = 20


@dataclass
class Screens:
    _core: Core
    _invitation: Callable[[str], str]
    """Gives the link to a lobby's token."""

    async def of(self, visitor: Visitor) -> tuple[frames.Frame, GameSnapshot | None]:
        """The frame, and the snapshot if it shows a game."""
        player = await self._core.people.players.get(visitor.player_id)
        _, snapshot = locale_of(player), await self._table_for(visitor)
        news, visitor.news = visitor.news, None
        if news:
            visitor.alert = await in_brief(_, news, self._core.people.players)
        if not snapshot:
            return await self._home(_, player), None
        if isinstance(snapshot, LobbySnapshot):
            return await self._lobby(_, snapshot, player), None
        return await self._game(_, snapshot, player, visitor.review), snapshot

    def come_back(self, visitor: Visitor) -> None:
        """Choose their table, or a game that goes on after they went out and gave up their seat."""
        if table := self._core.tables.directory.followed_by(visitor.player_id):
            visitor.table_id = table.id

    async def _game(
        self, _: Locale, snapshot: GameSnapshot, player: Player, review: Review | None
    ) -> frames.TableFrame:
        table, view, result = snapshot.table, snapshot.view, None
        if not table.live:
            summary = await self._core.standings.archive.summary(table.id)
            call = await self._rematch_call(_, table.id, player)
            result = result_of(_, summary, view, player.id, call)
        advice = self._core.coach.hints.shown(snapshot)
        reviewed = review and review.snapshot.table.id == table.id
        return {
            **table_frame(_, snapshot),
            "theme": player.preferences.theme,
            "result": result,
            "advice": advice_of(_, advice, view) if advice else None,
            "review": review_of(_, review) if review and reviewed else None,
            **_common(_, player),
            "events": [],
        }

    async def _is_subscribed(self, player: Player, group: Group | None) -> bool | None:
        return await self._core.subscriptions.is_on(player.id, group.id) if group else None

    async def _rematch_call(self, _: Locale, table_id: int, player: Player) -> str | None:
        for snapshot in await self._core.tables.snapshots.awaiting(player.id):
            if snapshot.table.previous_id == table_id and snapshot.table.host_id:
                return rematch_called(_, snapshot.players[snapshot.table.host_id])
        return None

    async def _table_for(self, visitor: Visitor) -> LobbySnapshot | GameSnapshot | None:
        """Their seat comes first; else they stay where they were, if there is something to see."""
        snapshots = self._core.tables.snapshots
        if not (table_id := (own := snapshots.seated_at(visitor.player_id)) or visitor.table_id):
            return None
        visitor.table_id = table_id
        snapshot = await snapshots.of(table_id, visitor.player_id)
        if own or (isinstance(snapshot, GameSnapshot) and snapshot.may_watch):
            return snapshot
        # Forget it, or a lobby that they have left would come back on their screen once dealt.
        if visitor.table_id == table_id:
            visitor.table_id = None
        return None

    async def _home(self, _: Locale, player: Player) -> frames.HomeFrame:
        tables, money = self._core.tables, await self._core.money.wallets.of(player.id)
        asking = await tables.snapshots.awaiting(player.id)
        public = (await tables.snapshots.public_lobbies(player, TABLES_LISTED)).rows
        listed = [*asking, *(each for each in public if player.id not in each.table.awaited)]
        return {
            "type": "home",
            "name": name_of(_, player),
            "badge": badge(player.rating),
            "credits": money.credits,
            "coins": money.coins,
            "rating": player.rating,
            "tables": [_listing(_, snapshot) for snapshot in listed],
            "newcomer": await self._core.coach.lessons.is_offered(player),
            "set_aside": [
                {
                    "table": game.table.id,
                    "names": [name_of(_, p) for p in game.players.values() if p.computer],
                }
                for game in await tables.snapshots.set_aside_by(player.id)
            ],
            **_common(_, player),
        }

    async def _lobby(self, _: Locale, snapshot: LobbySnapshot, player: Player) -> frames.LobbyFrame:
        lobby, names = snapshot.table, names_of(_, snapshot.players.values())
        refused = obstacle(lobby) if lobby.picks_sides else None
        return {
            **_listing(_, snapshot),
            "type": "lobby",
            "table": lobby.id,
            "kind": lobby.kind,
            "group": tidy(snapshot.group.title) if snapshot.group else None,
            "rematch": bool(lobby.invited),
            "hash": snapshot.promise,
            "players": [
                _guest(snapshot, seat, names[seat.player_id], player) for seat in lobby.seats
            ],
            "awaited": [names[p] for p in lobby.awaited if player.id in lobby.waiting_for(p)],
            "obstacle": explain(_, refused) if refused else None,
            "presets": [
                {
                    "name": name,
                    "label": _(OPTION_LABELS["preset", name]),
                    "chosen": rules == lobby.setup.rules,
                }
                for name, rules in PRESETS.items()
            ],
            "starting": lobby.starting,
            "long_wait": lobby.long_wait,
            "link": self._invitation(lobby.token) if lobby.invites_by_link else None,
            "can": lobby.actions_of(player.id),
            "subscribed": await self._is_subscribed(player, snapshot.group),
            **_common(_, player),
        }


def _guest(snapshot: LobbySnapshot, seat: LobbySeat, name: str, viewer: Player) -> frames.Guest:
    lobby = snapshot.table
    return {
        "id": seat.player_id,
        "name": name,
        "badge": "" if seat.computer else badge(snapshot.players[seat.player_id].rating),
        "host": seat.player_id == lobby.host_id,
        "side": seat.side if lobby.setup.rules.teams else None,
        "ready": seat.ready,
        "computer": bool(seat.computer),
        "me": seat.player_id == viewer.id,
    }


def _listing(_: Locale, snapshot: LobbySnapshot) -> frames.Listing:
    lobby = snapshot.table
    return {
        "token": lobby.token,
        "terms": lobby.setup.fingerprint,
        "host": name_of(_, snapshot.players[lobby.host_id]) if lobby.host_id else "",
        "seated": len(lobby.seats),
        "capacity": lobby.setup.capacity,
        "teams": lobby.setup.rules.teams,
        "stake": lobby.setup.stake,
        "rules": describe(_, lobby.setup, snapshot.turn_seconds),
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
    # The session fills in these two, and a table's events, in the copy that it sends.
    return {"me": me, "seq": 0, "alert": None}
