"""Opening a lobby, joining it and getting to the deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from aiogram import Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.lobby import buttons
from bot.chat.lobby.buttons import LobbyMenu
from bot.chat.lobby.live import LiveLobbies
from bot.chat.lobby.play_screens import which_lobby
from bot.chat.lobby.screens import already_seated
from bot.chat.lobby.waiting_screens import too_late
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import JOIN_LINK, SIDE_LINK, Screen, page_link, side_link
from bot.chat.ui.setup import confirmation
from bot.chat.ui.text import lines
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import command, link
from bot.core.chats import forum_topic
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused, Unreachable
from bot.core.social.cards import InvitationCards
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.notices import Excuse
from bot.core.tables.rematches import Rematches
from bot.core.tables.snapshots import LobbySnapshot, Snapshots
from bot.core.tables.store import TableStore
from bot.locales import N_
from bot.wording.teams import side_name
from engine.scoring.pot import USUAL_STAKE
from engine.table import AnyTable, Kind, Lobby, Table
from engine.table.lobby import SIDES

WAITING_FOR_READY = N_("Waiting for the others to tap Ready.")
MOST_LISTED = 6
_TOO_LATE = (
    Reason.LOBBY_CLOSED,
    Reason.ALREADY_DEALT,
    Reason.TABLE_FULL,
    Reason.INVITATION_EXPIRED,
    Reason.HOST_IS_BUSY,
)


@dataclass
class LobbyHandlers:
    live: LiveLobbies
    messages: TableMessages
    store: TableStore
    hosting: Hosting
    lobbies: Lobbies
    turn_seconds: float
    players: Players
    rematches: Rematches
    snapshots: Snapshots
    cards: InvitationCards

    def register(self, router: Router) -> None:
        on_message = router.message.register
        on_tap = router.callback_query.register
        on_message(self.open_by_command, command("durak"))
        on_tap(self.open_by_button, buttons.NewGame.filter())
        on_tap(self.join_by_button, buttons.Join.filter())
        on_message(self.join_by_link, link(JOIN_LINK))
        on_message(self.take_side_by_link, link(SIDE_LINK))
        on_message(self.join_by_command, command("join"))
        on_tap(self.rematch, buttons.Rematch.filter())
        on_tap(self.stay_away, buttons.StayAway.filter())
        on_tap(self.invite_here, buttons.InviteHere.filter())
        on_tap(self.take_side, buttons.TakeSide.filter())
        on_tap(self.shuffle_sides, buttons.ShuffleSides.filter())
        on_tap(self.ready, buttons.Ready.filter())
        on_tap(self.start_by_button, buttons.Start.filter())
        on_message(self.start_by_command, command("go"))
        on_tap(self.start_without, buttons.StartWithout.filter())
        on_tap(self.leave_by_button, buttons.Leave.filter())
        on_tap(self.open_menu, buttons.OpenLobbyMenu.filter())
        on_tap(self.set_rule, buttons.SetRule.filter())
        on_tap(self.add_computer, buttons.AddComputer.filter())
        on_message(self.cut, command("cut"))
        on_tap(self.remove, buttons.Remove.filter())
        on_tap(self.close, buttons.CloseLobby.filter())

    async def open_by_command(self, caller: Caller, words: list[str]) -> None:
        own = self._hosted_by(caller)
        # Nobody tells a bot that a topic is deleted. Asking for its lobby moves it here.
        elsewhere = own and caller.in_group and forum_topic(own.topic) != forum_topic(caller.topic)
        if own and (words or elsewhere):
            await self.hosting.change(caller.player, own.id, words)
            caller.bring_down(self.messages, own.id)
            return
        table, is_new = await self._open(caller, words)
        if not is_new:
            caller.bring_down(self.messages, table.id)
        if is_new and caller.person and not table.seat(caller.person.id):
            raise Unreachable(table.token)

    async def open_by_button(self, caller: Caller) -> Toast:
        table, _ = await self._open(caller, [])
        return await self._join(caller, table)

    async def join_by_button(self, caller: Caller, tap: buttons.Join) -> Toast:
        try:
            return await self._join(caller, self.store.with_token(tap.token), tap.terms)
        except Refused as refused:
            if refused.reason in _TOO_LATE and not caller.in_group:
                caller.reply(too_late(caller.locale, refused))
            raise

    async def join_by_link(self, caller: Caller, words: list[str]) -> None:
        await self._follow_link(caller, words[0].removeprefix(JOIN_LINK))

    async def take_side_by_link(self, caller: Caller, words: list[str]) -> None:
        number, _, token = words[0].removeprefix(SIDE_LINK).partition("-")
        await self._follow_link(caller, token, {str(side): side for side in SIDES}.get(number))

    async def join_by_command(self, caller: Caller) -> None:
        table, *others = await self._lobbies_meant(caller)
        # A reply to another message, such as a closed lobby's, did not ask for this one.
        unasked = caller.replied_to and self._replied_table(caller) != table.id
        if others or (unasked and not table.seat(caller.player.id)):
            listed = [await self.snapshots.of(each.id) for each in (table, *others)]
            lobbies = [each for each in listed if isinstance(each, LobbySnapshot)]
            caller.reply(which_lobby(caller.locale, lobbies[:MOST_LISTED]))
            return
        await self._join(caller, table)
        if caller.in_group and table.seat(caller.player.id):
            caller.reply(already_seated(caller.locale, caller.player))

    async def stay_away(self, caller: Caller, tap: buttons.StayAway) -> Toast:
        _, is_live = caller.own_locale, self._tapped_table(caller)
        await self.lobbies.excuse(caller.player.id, tap.table, Excuse.DECLINED)
        if not is_live and not caller.in_group:
            caller.dismiss()
        return Toast(_("You have declined."))

    async def invite_here(self, caller: Caller, tap: buttons.InviteHere) -> Toast:
        """An invitation is to the sender's own table, so only the seated may send one here."""
        if self.snapshots.seated_at(caller.player.id) != tap.table:
            raise Refused(Reason.NOT_SEATED)
        return Toast(link=page_link(Page.FRIENDS))

    async def rematch(self, caller: Caller, tap: buttons.Rematch) -> Toast:
        previous = await self.store.game(tap.table)
        in_group = await self._may_open(caller, previous)
        table = await self.rematches.call(await self._probed(caller), tap.table, in_group=in_group)
        return await self._join(caller, table, previous.setup.fingerprint)

    async def take_side(self, caller: Caller, tap: buttons.TakeSide) -> Toast:
        _, table = caller.own_locale, self.store.with_token(tap.token)
        if not table.seat(caller.player.id):
            try:
                joined = await self._join(caller, table, tap.terms, tap.side)
            except Unreachable:
                return Toast(link=side_link(tap.token, tap.side))
            if self.store.game_of(caller.player.id):  # a rematch was waiting only for them
                return joined
        await self.lobbies.take_side(caller.player, table.id, tap.side)
        return Toast(_("Your side: {side}", side=side_name(_, tap.side)))

    async def shuffle_sides(self, caller: Caller, tap: buttons.ShuffleSides) -> Toast:
        _ = caller.own_locale
        await self.hosting.shuffle_sides(caller.player, tap.table)
        return Toast("🔀 " + _("The sides are drawn anew."))

    async def ready(self, caller: Caller, tap: buttons.Ready) -> None:
        await self.lobbies.ready(caller.player, tap.table, tap.terms)

    async def start_by_button(self, caller: Caller, tap: buttons.Start) -> Toast:
        _, table = caller.own_locale, await self.lobbies.start(caller.player, tap.table)
        if isinstance(table, Table):
            return Toast(_("Your cards are in your chat with me.") if caller.in_group else None)
        return Toast(_(WAITING_FOR_READY))

    async def start_by_command(self, caller: Caller) -> None:
        lobby = (await self._lobbies_meant(caller))[0]
        if isinstance(await self.lobbies.start(caller.player, lobby.id), Lobby):
            caller.reply(Screen(lines(caller.locale(WAITING_FOR_READY))))

    async def start_without(self, caller: Caller, tap: buttons.StartWithout) -> None:
        await self.hosting.start_without_the_absent(caller.player, tap.table)

    async def leave_by_button(self, caller: Caller, tap: buttons.Leave) -> Toast:
        _ = caller.own_locale
        await self.lobbies.leave(caller.player, tap.table)
        return Toast(_("You left."))

    async def open_menu(self, caller: Caller, tap: buttons.OpenLobbyMenu) -> None:
        # A group's admins may manage the players, but only the host may change the rules.
        admin_of = await caller.admin_of() if tap.menu in (None, LobbyMenu.PLAYERS) else None
        await self.hosting.set_editing(caller.player, tap.table, admin_of, editing=bool(tap.menu))
        if tap.menu:
            self.live.open_menu(tap.table, tap.menu)

    async def set_rule(self, caller: Caller, tap: buttons.SetRule) -> Toast:
        name, value = tap.option.lower(), tap.value.lower()
        await self.hosting.choose(caller.player, tap.table, name, value)
        # The group's message may lag behind, so the toast confirms at once.
        return Toast(confirmation(caller.own_locale, name, value, self.turn_seconds))

    async def add_computer(self, caller: Caller, tap: buttons.AddComputer) -> None:
        await self.hosting.add_computer(caller.player, tap.table, tap.level)

    async def cut(self, caller: Caller, words: list[str]) -> None:
        if not (table := self.store.of_player(caller.player.id)):
            raise Refused(Reason.NO_SEAT)
        await self.lobbies.cut(caller.player, table.id, " ".join(words))

    async def remove(self, caller: Caller, tap: buttons.Remove) -> None:
        await self.hosting.remove(caller.player, tap.table, tap.player, await caller.admin_of())

    async def close(self, caller: Caller, tap: buttons.CloseLobby) -> None:
        is_live = self._tapped_table(caller)
        await self.hosting.close(caller.player, tap.table, await caller.admin_of())
        if not is_live:  # the question that /stop asked
            caller.dismiss()

    async def _open(self, caller: Caller, choices: list[str]) -> tuple[AnyTable, bool]:
        group = caller.group
        player = None if caller.anonymous_admin else await self._probed(caller)
        admin_of = await caller.admin_of() if group.admins_open else None
        table, is_new = await self.hosting.open(player, group, caller.topic, choices, admin_of)
        if is_new:
            self.messages.ask_for(table.id, caller.chat, caller.topic, anew=False)
        return table, is_new

    async def _follow_link(self, caller: Caller, token: str, side: int | None = None) -> None:
        try:
            await self._join(caller, await self.cards.table_for(caller.player, token), side=side)
        except Refused as refused:
            if refused.reason not in _TOO_LATE or caller.in_group:
                raise
            caller.reply(too_late(caller.locale, refused))

    async def _join(
        self, caller: Caller, table: AnyTable, terms: int | None = None, side: int | None = None
    ) -> Toast:
        """Seat the caller. Without `terms` (the rules they saw), a high stake needs a Ready."""
        _, player = caller.own_locale, caller.player
        if not table.seat(player.id):
            player = await self._probed(caller)
            await caller.check_ban(table.group_id)
        if terms is None and (table.setup.stake <= USUAL_STAKE or table.host_id == player.id):
            terms = table.setup.fingerprint
        if isinstance(table, Lobby) or not table.seat(player.id):
            await self.lobbies.join(player, table.id, terms, side=side)
        if caller.in_group:
            return Toast(_("You are in. Your cards will come in private."))
        self.messages.redraw_own(table.id, player.id, anew=not caller.tapped)
        return Toast()

    async def _may_open(self, caller: Caller, previous: Table) -> bool:
        """Whether the caller could open a lobby in the group of a game that they played."""
        if not (group_id := previous.group_id) or not previous.seat(caller.player.id):
            return False
        return await caller.rights.may_open(caller.player, group_id)

    async def _probed(self, caller: Caller) -> Player:
        """The calling player, after checking with Telegram that the bot can write to them."""
        player = await self.players.get(caller.player.id)
        if not caller.in_group or not player.reachable or not player.telegram_id:
            return player
        reachable = await caller.client.reaches(player.telegram_id) is not False
        return await self.players.change(player.id, reachable=reachable)

    def _hosted_by(self, caller: Caller) -> Lobby | None:
        """The caller's lobby, if they may set its options and it is shown in this chat."""
        lobby = self.store.lobby_of(caller.person.id) if caller.person else None
        if not lobby or lobby.host_id != caller.player.id or lobby.kind is Kind.QUICK:
            return None
        return lobby if not caller.in_group or caller.is_in(lobby.shown_in) else None

    def _tapped_table(self, caller: Caller) -> int | None:
        """The table that the tapped message shows, if it is a live message."""
        return (
            self.messages.subject_at(caller.chat, caller.menu.message_id) if caller.menu else None
        )

    def _replied_table(self, caller: Caller) -> int | None:
        return caller.replied_to and self.messages.subject_at(caller.chat, caller.replied_to)

    async def _lobbies_meant(self, caller: Caller) -> Sequence[AnyTable]:
        """The lobby replied to, else the caller's own, else those of the topic that suit best."""
        if table_id := self._replied_table(caller):
            return [await self.store.get(table_id)]
        own = self.store.lobby_of(caller.player.id)
        if own and (not caller.in_group or own.group_id == caller.group.id):
            return [own]
        if not (lobbies := self.hosting.lobbies_in(caller.group, caller.topic)):
            raise Refused(Reason.NO_LOBBY)
        free = [lobby for lobby in lobbies if lobby.has_room_for(caller.player.account_ids)]
        # Other people's rematch is the last resort.
        asking = [lobby for lobby in free if not lobby.invited or caller.player.id in lobby.invited]
        return asking or free or lobbies[:1]
