"""Chooses what a visitor sees, and builds the frames of the home screen and of a lobby."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.core.core import Core
from bot.core.people import Group, Player
from bot.core.tables.choices import obstacle
from bot.core.tables.snapshots import GameSnapshot, LobbySnapshot
from bot.locales import COURTS, Locale, locale_of
from bot.miniapp.coach_frame import advice_of, review_of
from bot.miniapp.table_frame import Frame, result_of, table_frame
from bot.miniapp.visitor import Visitor
from bot.wording.badges import badge
from bot.wording.names import name_of, names_of, tidy
from bot.wording.refusals import explain
from bot.wording.setup import OPTION_LABELS, describe
from bot.wording.waiting import in_brief, rematch_called
from engine.table.base import Kind
from engine.table.setup import PRESETS
from engine.table.table import Phase

TABLES_LISTED = 20


@dataclass
class Screens:
    _core: Core
    _invitation: Callable[[str], str]
    """Gives the link to a lobby's token."""

    async def of(self, visitor: Visitor) -> tuple[Frame, GameSnapshot | None]:
        """The frame, without its number and events, and the snapshot if it shows a game."""
        player = await self._core.people.players.get(visitor.player_id)
        _, snapshot = locale_of(player), await self._table_for(visitor)
        news, visitor.news = visitor.news, None
        if news:
            visitor.alert = await in_brief(_, news, self._core.people.players)
        if not snapshot:
            return await self._home(_, player) | _me(_, player), None
        if isinstance(snapshot, LobbySnapshot):
            bell = {"subscribed": await self._is_subscribed(player, snapshot.group)}
            return self._lobby(_, snapshot, player) | bell | _me(_, player), None
        frame = table_frame(_, snapshot) | {"theme": player.preferences.theme, "result": None}
        advice, review = self._core.coach.hints.shown(snapshot), visitor.review
        frame["advice"] = advice and advice_of(_, advice, snapshot.view)
        reviewed = review and review.snapshot.table.id == snapshot.table.id
        frame["review"] = review_of(_, review) if review and reviewed else None
        if not snapshot.table.live:
            summary = await self._core.standings.archive.summary(snapshot.table.id)
            call = await self._rematch_call(_, snapshot.table.id, player)
            frame["result"] = result_of(_, summary, snapshot.view, player.id) | {"call": call}
        return frame | _me(_, player), snapshot

    def come_back(self, visitor: Visitor) -> None:
        """Choose their game, also one that goes on after they went out and gave up their seat."""
        if game := self._core.tables.talk.table_of(visitor.player_id):
            visitor.table_id = game.id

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
        if own or _is_watchable(snapshot):
            return snapshot
        if visitor.table_id == table_id:  # or a lobby that they have left would return as a game
            visitor.table_id = None
        return None

    async def _home(self, _: Locale, player: Player) -> Frame:
        tables, money = self._core.tables, await self._core.money.wallets.of(player.id)
        asking = await tables.snapshots.awaiting(player.id)
        public = [t for t in tables.matchmaking.open_tables(player) if player.id not in t.awaited]
        listed = [*asking, *[await tables.snapshots.lobby(t) for t in public[:TABLES_LISTED]]]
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
        }

    def _lobby(self, _: Locale, snapshot: LobbySnapshot, player: Player) -> Frame:
        lobby, names = snapshot.table, names_of(_, snapshot.players.values())
        seat, quick = lobby.seat(player.id), lobby.kind is Kind.QUICK
        hosts = lobby.host_id == player.id
        can = {
            "ready": seat and not seat.ready,
            "start": (hosts or lobby.invited)
            and not quick
            and not lobby.starting
            and lobby.can_deal,
            "deal": hosts and lobby.starting and lobby.without_the_unready().can_deal,
            "remove": hosts and not quick and len(lobby.seats) > 1,
            "side": lobby.picks_sides,
            "shuffle": lobby.picks_sides and hosts,
            "preset": not quick and hosts,
            "leave": True,
            "computer": hosts and not lobby.full,
        }
        by_link = not (lobby.invited or quick)
        teams, refused = lobby.setup.rules.teams, obstacle(lobby)
        return _listing(_, snapshot) | {
            "type": "lobby",
            "table": lobby.id,
            "kind": lobby.kind,
            "group": tidy(snapshot.group.title) if snapshot.group else None,
            "rematch": bool(lobby.invited),
            "hash": snapshot.promise,
            "players": [
                {
                    "id": each.player_id,
                    "name": names[each.player_id],
                    "badge": ""
                    if each.computer
                    else badge(snapshot.players[each.player_id].rating),
                    "host": each.player_id == lobby.host_id,
                    "side": each.side if teams else None,
                    "ready": each.ready,
                    "computer": bool(each.computer),
                    "me": each.player_id == player.id,
                }
                for each in lobby.seats
            ],
            "awaited": [names[p] for p in lobby.awaited if player.id in lobby.waiting_for(p)],
            "obstacle": explain(_, refused) if teams and refused and not quick else None,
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
            "link": self._invitation(lobby.token) if by_link else None,
            "can": [action for action, possible in can.items() if possible],
        }


def _is_watchable(snapshot: LobbySnapshot | GameSnapshot) -> bool:
    """For one who does not sit there now: a game that they are out of, or a group's game."""
    if isinstance(snapshot, LobbySnapshot) or snapshot.table.phase is Phase.CLOSED:
        return False
    table, view = snapshot.table, snapshot.view
    if snapshot.shut_out:
        return False
    if not snapshot.seat:
        return bool(table.shown_in)
    return not table.live or view.seat not in view.playing


def _listing(_: Locale, snapshot: LobbySnapshot) -> Frame:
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


def _me(_: Locale, player: Player) -> Frame:
    shared = ("theme", "by_rank", "trumps_left", "descending", "two_taps", "auto_pass", "talk")
    me = {name: getattr(player.preferences, name) for name in shared}
    return {
        "me": me
        | {"language": _.code, "courts": _.rank_letters(COURTS), "reachable": player.reachable}
    }
