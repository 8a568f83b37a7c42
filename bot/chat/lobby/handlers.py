"""Opening a lobby, joining it and getting to the deal."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.lobby import buttons
from bot.chat.lobby.buttons import LobbyMenu
from bot.chat.lobby.live import LiveLobbies
from bot.chat.lobby.play_screens import too_late, which_lobby
from bot.chat.ui.screen import JOIN_LINK, SIDE_LINK, invite_link, side_link
from bot.chat.ui.setup import confirmation
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import command, link
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused, Unreachable
from bot.core.social.cards import InvitationCards
from bot.core.tables.hosting import Editing
from bot.core.tables.nearby import WhichLobby
from bot.core.tables.wiring import TableServices
from bot.locales import N_
from bot.wording.names import name_of
from bot.wording.teams import side_name
from engine.table import AnyPublicTable, Lobby
from engine.table.lobby import SIDES

WAITING_FOR_READY = N_("Waiting for the others to tap Ready.")
_TOO_LATE = (
    Reason.LOBBY_CLOSED,
    Reason.ALREADY_DEALT,
    Reason.TABLE_FULL,
    Reason.INVITATION_EXPIRED,
    Reason.HOST_IS_BUSY,
)


@dataclass
class LobbyHandlers:
    tables: TableServices
    cards: InvitationCards
    players: Players
    messages: TableMessages
    live: LiveLobbies
    turn_seconds: float

    def register(self, router: Router) -> None:
        on_message = router.message.register
        on_message(self.open_by_command, command("durak"))
        on_message(self.join_by_link, link(JOIN_LINK))
        on_message(self.take_side_by_link, link(SIDE_LINK))
        on_message(self.join_by_command, command("join"))
        on_message(self.start_by_command, command("go"))
        on_message(self.cut, command("cut"))

    async def open_by_command(self, caller: Caller, words: list[str]) -> None:
        actor = await self._probed(caller) if caller.person else caller.actor
        table, is_new = await self.tables.nearby.open(
            actor, await caller.place(self.messages), words
        )
        if not is_new:
            caller.bring_down(self.messages, table.id)
            return
        self.messages.ask_for(table.id, caller.chat, caller.topic, anew=False)
        if caller.person and not table.seat(caller.person.id):
            raise Unreachable(table.token)

    async def open_by_button(self, caller: Caller, tap: buttons.NewGame) -> Toast:
        player = await self._probed(caller)
        table, is_new = await self.tables.hosting.open(player, caller.group.id, caller.topic, [])
        if is_new:
            self.messages.ask_for(table.id, caller.chat, caller.topic, anew=False)
        return self._joined(caller, await self.tables.lobbies.join(player, table.token))

    async def join_by_button(self, caller: Caller, tap: buttons.Join) -> Toast:
        try:
            table = await self.tables.lobbies.join(await self._probed(caller), tap.token, tap.terms)
        except Refused as refused:
            if refused.reason in _TOO_LATE and not caller.in_group:
                caller.reply(too_late(caller.locale, refused))
            raise
        return self._joined(caller, table)

    async def join_by_link(self, caller: Caller, words: list[str]) -> None:
        await self._follow_link(caller, words[0].removeprefix(JOIN_LINK))

    async def take_side_by_link(self, caller: Caller, words: list[str]) -> None:
        number, _, token = words[0].removeprefix(SIDE_LINK).partition("-")
        await self._follow_link(caller, token, {str(side): side for side in SIDES}.get(number))

    async def join_by_command(self, caller: Caller) -> None:
        player, place = await self._probed(caller), await caller.place(self.messages)
        try:
            table, is_new = await self.tables.nearby.join(player, place)
        except WhichLobby as question:
            caller.reply(which_lobby(caller.locale, question.lobbies))
            return
        self._joined(caller, table)
        if caller.in_group and not is_new:
            _ = caller.locale
            caller.say(_("{name}, you are in this lobby already.", name=name_of(_, player)))

    async def stay_away(self, caller: Caller, tap: buttons.StayAway) -> Toast:
        _, is_live = caller.own_locale, await self._tapped_table(caller)
        await self.tables.lobbies.decline(caller.player, tap.table)
        if not is_live and not caller.in_group:
            caller.dismiss()
        return Toast(_("You have declined."))

    async def invite_here(self, caller: Caller, tap: buttons.InviteHere) -> Toast:
        if all(own.id != tap.table for own in self.tables.directory.lobbies_of(caller.player.id)):
            raise Refused(Reason.NOT_SEATED)
        return Toast(link=invite_link(tap.table))

    async def rematch(self, caller: Caller, tap: buttons.Rematch) -> Toast:
        player = await self._probed(caller)
        return self._joined(caller, await self.tables.rematches.call(player, tap.table))

    async def take_side(self, caller: Caller, tap: buttons.TakeSide) -> Toast:
        _, player = caller.own_locale, await self._probed(caller)
        try:
            table = await self.tables.lobbies.join_side(player, tap.token, tap.terms, tap.side)
        except Unreachable:
            return Toast(link=side_link(tap.token, tap.side))
        if isinstance(table, Lobby):
            return Toast(_("Your side: {side}", side=side_name(_, tap.side)))
        return self._joined(caller, table)

    async def shuffle_sides(self, caller: Caller, tap: buttons.ShuffleSides) -> Toast:
        _ = caller.own_locale
        await self.tables.hosting.shuffle_sides(caller.player, tap.table)
        return Toast("🔀 " + _("The sides are drawn anew."))

    async def ready(self, caller: Caller, tap: buttons.Ready) -> None:
        await self.tables.lobbies.ready(caller.player, tap.table, tap.terms)

    async def start_by_button(self, caller: Caller, tap: buttons.Start) -> Toast:
        _, table = caller.own_locale, await self.tables.lobbies.start(caller.player, tap.table)
        if isinstance(table, Lobby):
            return Toast(_(WAITING_FOR_READY))
        return Toast(_("Your cards are in your chat with me.") if caller.in_group else None)

    async def start_by_command(self, caller: Caller) -> None:
        table = await self.tables.nearby.start(caller.player, await caller.place(self.messages))
        if isinstance(table, Lobby):
            caller.say(caller.locale(WAITING_FOR_READY))

    async def start_without(self, caller: Caller, tap: buttons.StartWithout) -> None:
        await self.tables.hosting.start_without_the_absent(caller.player, tap.table)

    async def leave_by_button(self, caller: Caller, tap: buttons.Leave) -> Toast:
        _ = caller.own_locale
        await self.tables.lobbies.leave(caller.player, tap.table)
        return Toast(_("You left."))

    async def open_menu(self, caller: Caller, tap: buttons.OpenLobbyMenu) -> None:
        what = Editing.PLAYERS if tap.menu is LobbyMenu.PLAYERS else Editing.SETUP
        await self.tables.hosting.edit(caller.player, tap.table, what if tap.menu else None)
        if tap.menu:
            self.live.open_menu(tap.table, tap.menu)

    async def set_rule(self, caller: Caller, tap: buttons.SetRule) -> Toast:
        name, value = tap.option.lower(), tap.value.lower()
        await self.tables.hosting.change(caller.player, tap.table, [f"{name}={value}"])
        # The group's message may lag behind, so the toast confirms at once.
        return Toast(confirmation(caller.own_locale, name, value, self.turn_seconds))

    async def add_computer(self, caller: Caller, tap: buttons.AddComputer) -> None:
        await self.tables.hosting.add_computer(caller.player, tap.table, tap.level)

    async def cut(self, caller: Caller, words: list[str]) -> None:
        directory, player_id = self.tables.directory, caller.player.id
        lobbies = sorted(
            directory.lobbies_of(player_id), key=lambda t: not caller.is_in(t.shown_in)
        )
        table = lobbies[0] if lobbies else directory.own_table(player_id)
        await self.tables.lobbies.cut(caller.player, table.id, " ".join(words))

    async def remove(self, caller: Caller, tap: buttons.Remove) -> None:
        await self.tables.hosting.remove(caller.player, tap.table, tap.player)

    async def close(self, caller: Caller, tap: buttons.CloseLobby) -> None:
        is_live = await self._tapped_table(caller)
        await self.tables.hosting.close(caller.player, tap.table)
        if not is_live:  # the question that /stop asked
            caller.dismiss()

    async def _follow_link(self, caller: Caller, token: str, side: int | None = None) -> None:
        player = await self._probed(caller)
        try:
            self._joined(caller, await self.cards.follow(player, token, side=side))
        except Refused as refused:
            if refused.reason not in _TOO_LATE or caller.in_group:
                raise
            caller.reply(too_late(caller.locale, refused))

    def _joined(self, caller: Caller, table: AnyPublicTable) -> Toast:
        _ = caller.own_locale
        if caller.in_group:
            return Toast(_("You are in. Your cards will come in private."))
        self.messages.redraw_own(table.id, caller.player.id, anew=not caller.tapped)
        return Toast()

    async def _probed(self, caller: Caller) -> Player:
        """The player. Before they take a seat from a group, find out if their cards can be sent."""
        player, own = caller.player, self.tables.directory.table_of(caller.player.id)
        has_a_seat_here = own and caller.is_in(own.shown_in)
        if not caller.in_group or has_a_seat_here or not player.reachable or not player.telegram_id:
            return player
        reachable = await caller.client.reaches(player.telegram_id) is not False
        return await self.players.change(player.id, reachable=reachable)

    async def _tapped_table(self, caller: Caller) -> int | None:
        """The table that the tapped message shows, if it is a live message."""
        menu = caller.menu
        return await self.messages.subject_at(caller.chat, menu.message_id) if menu else None
