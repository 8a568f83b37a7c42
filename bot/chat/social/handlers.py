"""/friends, the ways to add a friend, and the record against one."""

import re
from dataclasses import dataclass

from aiogram import Router

from bot.chat.social import screens
from bot.chat.social.rivalry_screens import OpenRivalry, rivalry_screen, rivals_screen
from bot.chat.social.screens import FriendAction
from bot.chat.standings.buttons import AddFriends, OpenRivals
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import INVITE_LINK, Link, Screen
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import Private, add_page, link
from bot.core.social.friends import Friends
from bot.core.social.rivalries import Rivalries


@dataclass
class FriendHandlers:
    friends: Friends
    rivalries: Rivalries

    def register(self, router: Router) -> None:
        add_page(router, Page.FRIENDS, self.show_friends)
        router.message.register(self.from_group_result, link(screens.MEET_LINK))
        router.message.register(self.open_link, link(screens.FRIEND_LINK))
        router.message.register(self.from_lobby, link(INVITE_LINK))

    async def show_friends(self, caller: Caller) -> None:
        await self.turn_page(caller, screens.OpenFriends())

    async def turn_page(self, caller: Caller, tap: Private[screens.OpenFriends]) -> None:
        friends = await self.friends.friend_list(caller.player, tap.page)
        caller.show(screens.friends_screen(caller.locale, friends, tap.table))

    async def from_lobby(self, caller: Caller, words: list[str]) -> None:
        found = re.fullmatch(INVITE_LINK + "([0-9]{1,15})", words[0])
        await self.turn_page(caller, screens.OpenFriends(table=int(found[1]) if found else None))

    async def invite_to(self, caller: Caller, tap: Private[screens.InviteTo]) -> Toast:
        _ = caller.own_locale
        await self.friends.invite(caller.player, tap.player, tap.table)
        return Toast(_("Invitation sent."))

    async def act_on_friend(self, caller: Caller, tap: Private[screens.OnFriend]) -> Toast | None:
        _, player = caller.own_locale, caller.player
        match tap.action:
            case FriendAction.INVITE:
                await self.friends.invite(player, tap.player)
                return Toast(_("Invitation sent."))
            case FriendAction.OPEN:
                caller.show(screens.friend_screen(_, await self.friends.friend(player, tap.player)))
                return None
            case FriendAction.ACCEPT:
                await self.friends.ask(player, tap.player)
            case FriendAction.DECLINE:
                await self.friends.decline(player, tap.player)
            case FriendAction.REMOVE:
                await self.friends.part(player, tap.player)
            case FriendAction.MUTE | FriendAction.UNMUTE:
                await self.friends.mute(player, tap.player, muted=tap.action is FriendAction.MUTE)
        await self.show_friends(caller)
        return None

    async def from_result(self, caller: Caller, tap: AddFriends) -> Toast | None:
        mates = await self._table_mates(caller, tap.token)
        if caller.in_group:
            return Toast(link=Link(screens.MEET_LINK + tap.token))
        caller.reply(mates)
        return None

    async def from_group_result(self, caller: Caller, words: list[str]) -> None:
        caller.reply(await self._table_mates(caller, words[0].removeprefix(screens.MEET_LINK)))

    async def ask(self, caller: Caller, tap: Private[screens.AskFriend]) -> None:
        await self.friends.ask(caller.player, tap.player, tap.token)
        caller.show(await self._table_mates(caller, tap.token))

    async def open_link(self, caller: Caller, words: list[str]) -> None:
        token = words[0].removeprefix(screens.FRIEND_LINK)
        owner = await self.friends.owner_of(caller.player, token)
        caller.reply(screens.link_opened(caller.locale, owner, token))

    async def accept_link(self, caller: Caller, tap: Private[screens.AcceptLink]) -> Toast | None:
        _, accepted = caller.own_locale, await self.friends.accept_link(caller.player, tap.token)
        await self.show_friends(caller)
        asked = _("Your request is sent. They will find it under /friends.")
        return None if accepted else Toast(asked)

    async def new_link(self, caller: Caller, tap: Private[screens.NewLink]) -> None:
        await self.friends.new_link(caller.player)
        await self.show_friends(caller)

    async def decline(self, caller: Caller, tap: Private[screens.Decline]) -> None:
        caller.dismiss()

    async def rivals(self, caller: Caller, tap: Private[OpenRivals]) -> None:
        rivals = await self.rivalries.rivals(caller.player, tap.page)
        caller.show(rivals_screen(caller.locale, rivals))

    async def rivalry(self, caller: Caller, tap: Private[OpenRivalry]) -> None:
        rivalry = await self.rivalries.between(caller.player, tap.friend)
        caller.show(rivalry_screen(caller.locale, caller.player, rivalry))

    async def _table_mates(self, caller: Caller, token: str) -> Screen:
        mates = await self.friends.table_mates(caller.player, token)
        return screens.table_mates(caller.locale, token, mates)
