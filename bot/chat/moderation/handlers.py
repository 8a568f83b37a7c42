"""/report, and the moderators' /mod and /news. The services check who is a moderator."""

from dataclasses import dataclass

from aiogram import Router
from aiogram.filters import CommandObject

from bot.chat.hand.buttons import ReportTalk
from bot.chat.moderation import report_screens, screens
from bot.chat.moderation.report_screens import DownloadTalk, MakeReport
from bot.chat.moderation.screens import Moderate, OpenFile, OpenSection, Section
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import page_link
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import Private, add_page, command
from bot.core.moderation.moderation import Moderation
from bot.core.moderation.news import NewsFeed
from bot.core.moderation.reports import Reports
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.standings.archive import Archive


@dataclass
class ModerationHandlers:
    archive: Archive
    reports: Reports
    players: Players
    moderation: Moderation
    news_feed: NewsFeed

    def register(self, router: Router) -> None:
        add_page(router, Page.REPORT, self.begin_report)
        add_page(router, Page.MODERATION, self.menu)
        router.message.register(self.draft_news, command("news"))

    async def begin_report(self, caller: Caller) -> None:
        history = await self.archive.history(caller.player, 0, with_people=True)
        caller.show(report_screens.which_game(caller.locale, history))

    async def make_report(self, caller: Caller, tap: Private[MakeReport]) -> None:
        _, snapshot = caller.locale, await self.archive.with_token(caller.player, tap.token)
        if not tap.player:
            caller.show(report_screens.which_player(_, snapshot, caller.player))
        elif not tap.cause:
            caller.show(report_screens.which_cause(_, tap))
        else:
            await self.reports.file(caller.player, tap.token, tap.player, tap.cause)
            caller.show(report_screens.thanks(_))

    async def report_talk(self, caller: Caller, tap: Private[ReportTalk]) -> Toast:
        _ = caller.own_locale
        await self.reports.file_on_talk(caller.player, tap.table, tap.player)
        return Toast(_("Reported, and muted for you."))

    async def download_talk(self, caller: Caller, tap: Private[DownloadTalk]) -> None:
        if not (said := await self.reports.evidence(caller.player, tap.report)).remarks:
            raise Refused(Reason.STALE)
        caller.reply(report_screens.transcript(caller.locale, said))

    async def menu(self, caller: Caller, words: list[str]) -> None:
        self.players.check_moderator(caller.player)
        if not words or words[0] == page_link(Page.MODERATION).start:
            caller.show(screens.menu(caller.locale))
        elif len(found := await self.reports.search(caller.player, " ".join(words))) == 1:
            await self.open_file(caller, OpenFile(player=found[0].id))
        else:
            caller.show(screens.search_screen(caller.locale, " ".join(words), found))

    async def open_section(self, caller: Caller, tap: Private[OpenSection]) -> None:
        _, viewer, reports = caller.locale, caller.player, self.reports
        match tap.section:
            case Section.REPORTS:
                caller.show(screens.report_screen(_, await reports.open_report(viewer, tap.page)))
            case Section.SUSPECTS:
                caller.show(screens.suspects_screen(_, await reports.suspects(viewer)))
            case Section.BANS:
                caller.show(screens.bans_screen(_, await reports.banned(viewer, tap.page)))
            case Section.LOG:
                caller.show(screens.log_screen(_, await reports.acts(viewer, tap.page)))

    async def open_file(self, caller: Caller, tap: Private[OpenFile]) -> None:
        file = await self.reports.player_file(caller.player, tap.player, tap.page)
        caller.show(screens.file_screen(caller.locale, file))

    async def act(self, caller: Caller, tap: Private[Moderate]) -> None:
        if tap.why:
            concerned = await self.moderation.act(
                caller.player, tap.action, tap.subject, tap.why, caller.client.refund
            )
            caller.show(screens.done(caller.locale, tap, concerned))
        else:
            self.players.check_moderator(caller.player)
            caller.show(screens.ask_why(caller.locale, tap))

    async def draft_news(self, caller: Caller, command: CommandObject) -> None:
        if caller.in_group:
            raise Refused(Reason.PRIVATE_ONLY)
        text = (command.args or "").strip()
        caller.reply(
            screens.news_draft(caller.locale, await self.news_feed.draft(caller.player, text), text)
        )
