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
    vouched,
)
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.roles import VOUCHED_MINUTES
from bot.chat.updates.routing import add_page, command, in_private
from bot.core.chats import forum_topic
from bot.core.people import Group, Player
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.choices import with_choices
from bot.core.tables.hosting import Hosting
from bot.locales import LANGUAGES, locale_for


@dataclass
class SettingsHandlers:
    players: Players
    groups: Groups
    hosting: Hosting
    turn_seconds: float

    def register(self, router: Router) -> None:
        on_tap = router.callback_query.register
        add_page(router, Page.SETTINGS, self.show_settings, in_groups=True)
        router.message.register(self.vouch, command("admin"))
        on_tap(self.prefer, Prefer.filter(), in_private)
        on_tap(self.show_languages, buttons.OpenLanguages.filter(), in_private)
        on_tap(self.set_language, buttons.SetLanguage.filter())
        on_tap(self.open_page, buttons.OpenGroupPage.filter())
        on_tap(self.set_who_opens, buttons.SetWhoOpens.filter())
        on_tap(self.set_pictures, buttons.SetPictures.filter())
        on_tap(self.set_topic, buttons.SetTopic.filter())
        on_tap(self.set_default_rule, buttons.SetDefaultRule.filter())
        on_tap(self.forget_default_rules, buttons.ForgetDefaultRules.filter())
        on_tap(self.bar, buttons.Bar.filter())

    async def show_settings(self, caller: Caller) -> None:
        if caller.in_group:
            await self._show_group(caller, await caller.administered(), GroupPage.MAIN)
        else:
            _show_player(caller, caller.player)

    async def vouch(self, caller: Caller, words: list[str]) -> None:
        if not caller.anonymous_admin:
            raise Refused(Reason.WRONG_CODE)
        caller.roles.vouch(caller.group, "".join(words))
        caller.reply(vouched(caller.locale, VOUCHED_MINUTES))

    async def prefer(self, caller: Caller, tap: Prefer) -> None:
        player = await self.players.prefer(caller.player.id, **{tap.switch: tap.on})
        if not tap.in_hand and player != caller.player:
            _show_player(caller, player)

    async def show_languages(self, caller: Caller) -> None:
        caller.show(player_languages(caller.locale, caller.player.preferences.language))

    async def set_language(self, caller: Caller, tap: buttons.SetLanguage) -> None:
        if tap.code not in LANGUAGES and (tap.code or caller.in_group):
            raise Refused(Reason.STALE)
        if caller.in_group:
            group = await self.groups.change((await caller.administered()).id, language=tap.code)
            await self._show_group(caller, group, GroupPage.MAIN)
        else:
            _show_player(caller, await self.players.prefer(caller.player.id, language=tap.code))

    async def open_page(self, caller: Caller, tap: buttons.OpenGroupPage) -> None:
        await self._show_group(caller, await caller.administered(), tap.page)

    async def set_who_opens(self, caller: Caller, tap: buttons.SetWhoOpens) -> None:
        await self._change_group(caller, GroupPage.MAIN, admins_open=tap.admins_only)

    async def set_pictures(self, caller: Caller, tap: buttons.SetPictures) -> None:
        await self._change_group(caller, GroupPage.MAIN, pictures=tap.on)

    async def set_topic(self, caller: Caller, tap: buttons.SetTopic) -> None:
        await self._change_group(
            caller, GroupPage.MAIN, topic=forum_topic(caller.topic) if tap.here else None
        )

    async def set_default_rule(self, caller: Caller, tap: buttons.SetDefaultRule) -> None:
        setup = with_choices(caller.group.setup, [f"{tap.option}={tap.value}"])
        await self._change_group(caller, GroupPage.RULES, default_setup=setup)

    async def forget_default_rules(self, caller: Caller) -> None:
        await self._change_group(caller, GroupPage.RULES, default_setup=None)

    async def bar(self, caller: Caller, tap: buttons.Bar) -> None:
        group = await caller.administered()
        if tap.player not in await self.groups.known_players(group):
            raise Refused(Reason.STALE)
        group = await self.hosting.bar(group, tap.player, barred=tap.barred)
        await self._show_group(caller, group, GroupPage.BARRED)

    async def _change_group(self, caller: Caller, page: GroupPage, **changes: object) -> None:
        old = await caller.administered()
        if (group := await self.groups.change(old.id, **changes)) != old:
            await self._show_group(caller, group, page)

    async def _show_group(self, caller: Caller, group: Group, page: GroupPage) -> None:
        _, turn_seconds = locale_for(group.language), self.turn_seconds
        match page:
            case GroupPage.MAIN:
                caller.show(group_settings(_, group, forum_topic(caller.topic), turn_seconds))
            case GroupPage.RULES:
                caller.show(default_rules(_, group, turn_seconds))
            case GroupPage.LANGUAGE:
                caller.show(group_languages(_))
            case GroupPage.BARRED:
                players = await self.players.many(await self.groups.known_players(group))
                caller.show(barred_players(_, group, players))


def _show_player(caller: Caller, player: Player) -> None:
    caller.show(player_settings(locale_for(player.language), player))
