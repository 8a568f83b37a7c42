"""Switching the news of a group's games on and off."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.lobby.buttons import ToggleSubscription
from bot.chat.social import subscription_screens as screens
from bot.chat.ui.screen import Link
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import link
from bot.core.people.my_groups import MyGroups
from bot.core.social.subscriptions import Subscriptions


@dataclass
class SubscriptionHandlers:
    subscriptions: Subscriptions
    my_groups: MyGroups

    def register(self, router: Router) -> None:
        router.message.register(self.confirm, link(screens.SUBSCRIBED_LINK))

    async def toggle(self, caller: Caller, tap: ToggleSubscription) -> Toast:
        if not await self.subscriptions.toggle(caller.player, caller.group.id):
            return Toast(screens.unsubscribed(caller.own_locale))
        if not caller.player.reachable:  # the bot cannot write to them until they start it
            return Toast(link=Link(screens.SUBSCRIBED_LINK))
        return Toast(screens.subscribed(caller.own_locale))

    async def stop(self, caller: Caller, tap: screens.Unsubscribe) -> Toast:
        await self.subscriptions.stop(caller.player, tap.group)
        return Toast(screens.unsubscribed(caller.own_locale))

    async def confirm(self, caller: Caller) -> None:
        on = any(group.subscribed for group in await self.my_groups.of(caller.player))
        words = screens.subscribed if on else screens.unsubscribed
        caller.say(words(caller.locale))
