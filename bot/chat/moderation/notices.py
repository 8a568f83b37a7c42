"""The wording of notices from and to moderators."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.hand.buttons import Prefer
from bot.chat.moderation.screens import OpenSection, Section, news_text
from bot.chat.ui.position import seat_names
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import lines
from bot.core.moderation.news import NewsFeed
from bot.core.moderation.notices import Moderated, News, Reported
from bot.core.moderation.values import Action
from bot.core.people import Player
from bot.core.people.settings import Switch
from bot.core.tables.snapshots import Snapshots
from bot.locales import N_, Locale
from bot.wording.sanctions import WHY, ban_end
from bot.wording.times import date

_TOLD = {
    Action.VOID: N_("A moderator has voided {game}. Its credits and rating are reversed."),
    Action.HIDE_NAME: N_("A moderator has hidden your name."),
    Action.SHOW_NAME: N_("Your name is shown again."),
    Action.BAN_A_DAY: N_("A moderator has banned you for a day."),
    Action.BAN_A_WEEK: N_("A moderator has banned you for a week."),
    Action.BAN_FOR_GOOD: N_("A moderator has banned you for good."),
    Action.UNBAN: N_("Your ban is lifted."),
}


def register(notices: NoticeSender, snapshots: Snapshots, feed: NewsFeed) -> None:
    @notices.words(Moderated)
    async def moderated(_: Locale, notice: Moderated, reader: Reader) -> Screen:
        """A group is not told the reason, which may accuse one of its members."""
        game = None
        if notice.table_id:
            snapshot = await snapshots.ended(notice.table_id)
            game = _(
                "game №{n} of {date} ({names})",
                n=snapshot.table.id,
                date=date(_, snapshot.table.touched_at),
                names=", ".join(seat_names(_, snapshot).values()),
            )
        return Screen(
            lines(
                _(_TOLD[notice.deed], game=game),
                ban_end(_, notice.until) if notice.until else None,
                _("Reason: {why}", why=_(WHY[notice.why])) if isinstance(reader, Player) else None,
            )
        )

    @notices.words(Reported)
    async def reported(_: Locale, notice: Reported, reader: Reader) -> Screen:
        open_reports = Button(_("Reports"), OpenSection(section=Section.REPORTS))
        return Screen(lines("🛡 " + _("A player has made a report.")), [[open_reports]])

    @notices.words(News)
    async def news(_: Locale, notice: News, reader: Reader) -> Screen:
        mute = Button("🔕 " + _("Mute news"), Prefer(switch=Switch.NEWS, on=False, in_hand=False))
        return Screen(news_text(_, await feed.text(notice.news_id)), [[mute]])
