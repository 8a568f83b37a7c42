"""The wording of a league's close."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.leagues.screens import closing_screen
from bot.chat.ui.screen import Screen
from bot.core.leagues.notices import LeagueClosed
from bot.core.leagues.standings import LeagueStandings
from bot.core.people import Group
from bot.locales import Locale


def register(notices: NoticeSender, standings: LeagueStandings) -> None:
    @notices.words(LeagueClosed)
    async def closed(_: Locale, notice: LeagueClosed, reader: Reader) -> Screen:
        assert isinstance(reader, Group)
        return closing_screen(_, await standings.final(reader.id, notice.league_id), reader)
