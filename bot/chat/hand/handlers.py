"""The buttons and commands of a hand."""

import asyncio
import re
from dataclasses import dataclass
from typing import Annotated
from weakref import WeakValueDictionary

from aiogram import F, Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.hand import buttons
from bot.chat.hand.buttons import HandMenu
from bot.chat.hand.live import LiveGames
from bot.chat.hand.meanings import all_of_rank, likely_move, meanings
from bot.chat.hand.table_screens import HAND_LINK, to_my_hand, which_of_mine
from bot.chat.hand.talk_handlers import TALK_MENUS
from bot.chat.ui.buttons import Nothing
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import command, link
from bot.core.refusals import Reason, Refused
from bot.core.tables.play import Precondition
from bot.core.tables.wiring import TableServices
from engine import Attack, Beat, Challenge, Move, Pass, Refusal, Resign, Take, Transfer, View
from engine.events import Caught
from engine.moves import Show
from engine.table import AnyPublicTable, Lobby

NAMED_HAND = re.compile(HAND_LINK + "-([0-9]{1,15})")


@dataclass
class HandHandlers:
    tables: TableServices
    messages: TableMessages
    games: LiveGames

    def __post_init__(self) -> None:
        self.play = self.tables.play
        self._tapping: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def register(self, router: Router) -> None:
        on_message = router.message.register
        on_message(self.show_hand, link(HAND_LINK))
        on_message(self.show_hand, command("hand"))
        on_message(self.leave, command("leave"))

    async def play_card(self, caller: Caller, tap: buttons.PlayCard) -> Toast | None:
        """Play a card, or select it where there is a choice to make."""
        player, seen = caller.player, Precondition(tap.bout, tap.defending)
        # What the second of two quick taps means depends on what the first has done.
        async with self._tapping.setdefault(player.id, asyncio.Lock()):
            view, seat = await self.play.view(player, tap.table, seen)
            if tap.card not in view.hand:
                raise Refused(Refusal.NOT_IN_HAND)
            if not (moves := meanings(view, tap.card)):
                return await self._lay(caller, tap.table, view, likely_move(view, seat, tap.card))
            selected = self.games.opened(tap.table, player.id) == tap.card
            if len(moves) == 1 and (selected or not player.preferences.two_taps):
                return await self._lay(caller, tap.table, view, moves[0])
            self.games.open(tap.table, player.id, tap.card)
            return None

    async def take_or_pass(self, caller: Caller, tap: buttons.Take | buttons.Pass) -> None:
        seen = Precondition(tap.bout, cards=tap.seen)
        _, seat = await self.play.view(caller.player, tap.table, seen)
        move = Take(seat) if isinstance(tap, buttons.Take) else Pass(seat)
        await self.play.move(caller.player, tap.table, move, seen)

    async def choose(self, caller: Caller, tap: buttons.Choose) -> Toast | None:
        view, seat = await self.play.view(caller.player, tap.table, Precondition(tap.bout))
        move = Beat(seat, tap.target, tap.card) if tap.target else Transfer(seat, tap.card)
        return await self._lay(caller, tap.table, view, move)

    async def show_trump(self, caller: Caller, tap: buttons.ShowTrump) -> Toast | None:
        view, seat = await self.play.view(caller.player, tap.table, Precondition(tap.bout))
        return await self._lay(caller, tap.table, view, Show(seat, tap.card))

    async def lay_all(self, caller: Caller, tap: buttons.LayAll) -> Toast | None:
        view, seat = await self.play.view(caller.player, tap.table, Precondition(tap.bout))
        if not (cards := all_of_rank(view, tap.rank)):
            raise Refused(Refusal.NOT_IN_HAND)
        return await self._lay(caller, tap.table, view, Attack(seat, cards))

    async def challenge(self, caller: Caller, tap: buttons.Challenge) -> Toast:
        _, player, seen = caller.own_locale, caller.player, Precondition(tap.bout)
        _view, seat = await self.play.view(player, tap.table, seen)
        events = await self.play.move(player, tap.table, Challenge(seat, tap.card), seen)
        if isinstance(events[-1], Caught):
            return Toast("🎯 " + _("Caught!"))
        return Toast(_("That card was fair. Now you are marked 🚩, and cannot cheat."))

    async def use_perk(self, caller: Caller, tap: buttons.UsePerk) -> None:
        await self.tables.perks.use(caller.player, tap.table, tap.bout, tap.perk)

    async def react(self, caller: Caller, tap: buttons.React) -> None:
        await self.tables.perks.react(caller.player, tap.table, tap.index)

    async def use_reserve(self, caller: Caller, tap: buttons.UseReserve) -> None:
        await self.play.use_reserve(caller.player, tap.table, Precondition(tap.bout))

    async def show_up(self, caller: Caller, tap: buttons.ShowUp) -> None:
        await self.play.show_up(caller.player, tap.table)

    async def vote(self, caller: Caller, tap: buttons.VoteOnStop) -> None:
        await self.tables.stopping.vote(caller.player, tap.table, agrees=tap.agrees)

    async def open_menu(
        self, caller: Caller, tap: Annotated[buttons.OpenHandMenu, F.menu.not_in(TALK_MENUS)]
    ) -> None:
        await self.play.view(caller.player, tap.table, Precondition())
        self.games.open(tap.table, caller.player.id, tap.menu)

    async def surrender(self, caller: Caller, tap: buttons.Surrender) -> None:
        _, seat = await self.play.view(caller.player, tap.table, Precondition())
        if self.games.opened(tap.table, caller.player.id) is not HandMenu.SURRENDER:
            raise Refused(Reason.STALE)
        await self.play.move(caller.player, tap.table, Resign(seat), Precondition())

    async def nothing(self, caller: Caller, tap: Nothing) -> None:
        """Ignore a tap on a placeholder button. It is still answered, to stop the spinner."""

    async def show_hand(self, caller: Caller, words: list[str]) -> None:
        """It also works for a player who has gone out, until the game ends."""
        _, player = caller.locale, caller.player
        if named := NAMED_HAND.fullmatch(" ".join(words)):
            tables = [await self.tables.matchmaking.resume(player, int(named[1]))]
        elif followed := self.tables.directory.followed_by(player.id):
            tables = [followed]
        elif not (tables := await self._own_tables(caller)):
            raise Refused(Reason.NO_HAND)
        if len(tables) > 1:
            return caller.reply(which_of_mine(_))
        self.messages.bring_down(tables[0].id, player.id)
        if caller.in_group:
            caller.reply(to_my_hand(_, _("Your cards are in your chat with me.")))
        return None

    async def leave(self, caller: Caller) -> None:
        """Leave a lobby, or be asked whether to surrender."""
        _, player = caller.locale, caller.player
        table, *others = await self._own_tables(caller) or [
            self.tables.directory.own_table(player.id)
        ]
        if others:
            caller.reply(which_of_mine(_))
        elif isinstance(table, Lobby):
            await self.tables.lobbies.leave(player, table.id)
            if not caller.in_group:
                caller.say(_("You left."))
        else:
            self.games.open(table.id, player.id, HandMenu.SURRENDER, anew=True)
            if caller.in_group:
                caller.reply(to_my_hand(_, _("To surrender, confirm it in your hand.")))

    async def _own_tables(self, caller: Caller) -> list[AnyPublicTable]:
        return await self.tables.nearby.own_tables(caller.player, await caller.place(self.messages))

    async def _lay(self, caller: Caller, table_id: int, view: View, move: Move) -> Toast | None:
        """Make a move with cards. If it is a cheat, only the player's own toast says so."""
        _ = caller.own_locale
        await self.play.move(caller.player, table_id, move, Precondition.of(view))
        cheat = "🤫 " + _("That was a cheat. Will they notice?")
        return None if view.is_fair(move) else Toast(cheat)
