"""The wording of notices from and to moderators."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.moderation import report_screens, screens
from bot.chat.ui.screen import Screen
from bot.core.moderation.news import NewsFeed
from bot.core.moderation.notices import Moderated, News, Reported
from bot.core.tables.snapshots import Snapshots
from bot.locales import Locale


def register(notices: NoticeSender, snapshots: Snapshots, feed: NewsFeed) -> None:
    @notices.words(Moderated)
    async def moderated(_: Locale, notice: Moderated, reader: Reader) -> Screen:
        game = await snapshots.ended(notice.table_id) if notice.table_id else None
        return report_screens.moderated(_, notice, game, reader)

    @notices.words(Reported)
    async def reported(_: Locale, notice: Reported, reader: Reader) -> Screen:
        return screens.new_report(_)

    @notices.words(News)
    async def news(_: Locale, notice: News, reader: Reader) -> Screen:
        return report_screens.news_screen(_, await feed.text(notice.news_id))
