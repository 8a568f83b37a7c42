"""/settings, for a player and for a group."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.hand.buttons import Prefer
from bot.chat.help import buttons
from bot.chat.help.buttons import GroupPage
from bot.chat.help.language_screens import group_languages, player_languages
from bot.chat.help.settings_screens import (
    barred_players,
    default_rules,
    group_settings,
    player_settings,
)
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.roles import VOUCHED_MINUTES
from bot.chat.updates.routing import Private, add_page, command
from bot.core.chats import forum_topic
from bot.core.moderation.group_settings import GroupSettings, SettingsPage
from bot.core.people import Player
from bot.core.people.settings import PlayerSettings
from bot.core.refusals import Reason, Refused
from bot.locales import locale_for


@dataclass
class SettingsHandlers:
    own: PlayerSettings
    groups: GroupSettings
    turn_seconds: float

    def register(self, router: Router) -> None:
        add_page(router, Page.SETTINGS, self.show_settings, in_groups=True)
        router.message.register(self.vouch, command("admin"))

    async def show_settings(self, caller: Caller) -> None:
        if caller.in_group:
            await self.open_page(caller, buttons.OpenGroupPage())
        else:
            _show_player(caller, caller.player)

    async def vouch(self, caller: Caller, words: list[str]) -> None:
        if not caller.anonymous_admin:
            raise Refused(Reason.WRONG_CODE)
        caller.roles.vouch(caller.group, "".join(words))
        _ = caller.locale
        caller.say(_("Your taps count as an admin's for {n} min.", n=VOUCHED_MINUTES))

    async def prefer(self, caller: Caller, tap: Private[Prefer]) -> None:
        player = await self.own.switch(caller.player, tap.switch, tap.on)
        if not tap.in_hand and player != caller.player:
            _show_player(caller, player)

    async def show_languages(self, caller: Caller, tap: Private[buttons.OpenLanguages]) -> None:
        caller.show(player_languages(caller.locale, caller.player.preferences.language))

    async def set_language(self, caller: Caller, tap: buttons.SetLanguage) -> None:
        if caller.in_group:
            settings = await self.groups.set_language(caller.actor, caller.group.id, tap.code or "")
            self._show_group(caller, settings, GroupPage.MAIN)
        else:
            _show_player(caller, await self.own.set_language(caller.player, tap.code))

    async def open_page(self, caller: Caller, tap: buttons.OpenGroupPage) -> None:
        self._show_group(caller, await self.groups.page(caller.actor, caller.group.id), tap.page)

    async def set_who_opens(self, caller: Caller, tap: buttons.SetWhoOpens) -> None:
        settings = await self.groups.set_who_opens(caller.actor, caller.group.id, tap.admins_only)
        self._show_change(caller, settings, GroupPage.MAIN)

    async def set_pictures(self, caller: Caller, tap: buttons.SetPictures) -> None:
        settings = await self.groups.set_pictures(caller.actor, caller.group.id, tap.on)
        self._show_change(caller, settings, GroupPage.MAIN)

    async def set_topic(self, caller: Caller, tap: buttons.SetTopic) -> None:
        topic = forum_topic(caller.topic) if tap.here else None
        settings = await self.groups.set_topic(caller.actor, caller.group.id, topic)
        self._show_change(caller, settings, GroupPage.MAIN)

    async def set_default_rule(self, caller: Caller, tap: buttons.SetDefaultRule) -> None:
        choice = f"{tap.option}={tap.value}"
        settings = await self.groups.set_default_rule(caller.actor, caller.group.id, choice)
        self._show_change(caller, settings, GroupPage.RULES)

    async def forget_default_rules(self, caller: Caller, tap: buttons.ForgetDefaultRules) -> None:
        settings = await self.groups.set_default_rule(caller.actor, caller.group.id, None)
        self._show_change(caller, settings, GroupPage.RULES)

    async def bar(self, caller: Caller, tap: buttons.Bar) -> None:
        settings = await self.groups.bar(caller.actor, caller.group.id, tap.player, tap.barred)
        self._show_group(caller, settings, GroupPage.BARRED)

    def _show_change(self, caller: Caller, settings: SettingsPage, page: GroupPage) -> None:
        if settings.group != caller.group:
            self._show_group(caller, settings, page)

    def _show_group(self, caller: Caller, settings: SettingsPage, page: GroupPage) -> None:
        group, players = settings
        _, turn_seconds = locale_for(group.language), self.turn_seconds
        match page:
            case GroupPage.MAIN:
                caller.show(group_settings(_, group, forum_topic(caller.topic), turn_seconds))
            case GroupPage.RULES:
                caller.show(default_rules(_, group, turn_seconds))
            case GroupPage.LANGUAGE:
                caller.show(group_languages(_))
            case GroupPage.BARRED:
                caller.show(barred_players(_, group, players))


def _show_player(caller: Caller, player: Player) -> None:
    caller.show(player_settings(locale_for(player.language), player))
