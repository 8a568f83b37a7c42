"""The wording of a championship's close."""

from bot.chat.championships.screens import closing_screen
from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.ui.screen import Screen
from bot.core.championships.notices import ChampionshipClosed
from bot.core.championships.standings import ChampionshipStandings
from bot.core.people import Group
from bot.locales import Locale


def register(notices: NoticeSender, standings: ChampionshipStandings) -> None:
    @notices.words(ChampionshipClosed)
    async def closed(_: Locale, notice: ChampionshipClosed, reader: Reader) -> Screen:
        assert isinstance(reader, Group)
        table = await standings.final(reader.id, notice.championship_id)
        return closing_screen(_, table.page(), reader)
