"""/report, and the moderators' /mod and /news. The services check who is a moderator."""

from aiogram.filters import CommandObject

from bot.chat.moderation import report_screens, screens
from bot.chat.moderation.report_screens import MakeReport
from bot.chat.moderation.screens import Moderate, OpenFile, OpenSection, Section
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import page_link
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.moderation.moderation import Moderation
from bot.core.moderation.news import NewsFeed
from bot.core.moderation.reports import Reports
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.standings.archive import Archive
from bot.core.tables.snapshots import Snapshots
from storage.moderation import Action

routes = Routes()


@routes.page(Page.REPORT)
async def begin_report(caller: Caller, archive: Archive) -> None:
    history = await archive.history([caller.player.id], 0, with_people=True)
    caller.show(report_screens.which_game(caller.locale, history))


@routes.private_tap(MakeReport)
async def make_report(caller: Caller, tap: MakeReport, archive: Archive, reports: Reports) -> None:
    _, snapshot = caller.locale, await archive.with_token(tap.token, caller.player)
    if not tap.player:
        caller.show(report_screens.which_player(_, snapshot, caller.player))
    elif not tap.cause:
        caller.show(report_screens.which_cause(_, tap))
    else:
        await reports.file(caller.player, snapshot.table, tap.player, tap.cause)
        caller.show(report_screens.thanks(_))


@routes.page(Page.MODERATION)
async def desk(caller: Caller, words: list[str], players: Players, reports: Reports) -> None:
    players.check_moderator(caller.player)
    if not words or words[0] == page_link(Page.MODERATION).start:
        caller.show(screens.desk(caller.locale))
    elif len(found := await reports.search(caller.player, " ".join(words))) == 1:
        await open_file(caller, OpenFile(player=found[0].id), reports)
    else:
        caller.show(screens.search_screen(caller.locale, " ".join(words), found))


@routes.private_tap(OpenSection)
async def open_drawer(
    caller: Caller, tap: OpenSection, reports: Reports, snapshots: Snapshots
) -> None:
    _, moderator = caller.locale, caller.player
    match tap.drawer:
        case Section.REPORTS:
            listing = await reports.open_report(moderator, tap.page)
            snapshot = await snapshots.of(listing.rows[0].table_id) if listing.rows else None
            caller.show(screens.report_screen(_, listing, snapshot, tap.page))
        case Section.SUSPECTS:
            caller.show(screens.suspects_screen(_, await reports.suspects(moderator)))
        case Section.BANS:
            caller.show(screens.bans_screen(_, await reports.banned(moderator, tap.page), tap.page))
        case Section.LOG:
            caller.show(screens.log_screen(_, await reports.acts(moderator, tap.page), tap.page))


@routes.private_tap(OpenFile)
async def open_file(caller: Caller, tap: OpenFile, reports: Reports) -> None:
    caller.show(
        screens.file_screen(
            caller.locale, await reports.player_file(caller.player, tap.player, tap.page)
        )
    )


@routes.private_tap(Moderate)
async def act(caller: Caller, tap: Moderate, moderation: Moderation, players: Players) -> None:
    players.check_moderator(caller.player)
    if not tap.why:
        caller.show(screens.ask_why(caller.locale, tap))
        return
    if tap.deed is Action.REFUND:
        payment, payer_id = await moderation.refundable(caller.player, tap.subject)
        await caller.client.refund(payer_id, payment.charge_id)
    await moderation.act(caller.player, tap.deed, tap.subject, tap.why)
    caller.show(screens.done(caller.locale, tap))


@routes.command("news")
async def draft_news(caller: Caller, command: CommandObject, news_feed: NewsFeed) -> None:
    if caller.in_group:
        raise Refused(Reason.PRIVATE_ONLY)
    text = (command.args or "").strip()
    caller.reply(
        screens.news_draft(caller.locale, await news_feed.draft(caller.player, text), text)
    )
