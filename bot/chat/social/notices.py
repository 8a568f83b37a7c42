"""The wording of notices from friends."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.lobby.screens import answers
from bot.chat.social import screens, subscription_screens
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import page_button
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import lines
from bot.core.people.players import Players
from bot.core.social.notices import (
    Befriended,
    CardMissed,
    CardOpened,
    FriendRequested,
    GameOpened,
    Invited,
    RequestDeclined,
)
from bot.core.tables.snapshots import Snapshots
from bot.locales import Locale
from bot.wording.waiting import from_person


def register(notices: NoticeSender, players: Players, snapshots: Snapshots) -> None:
    @notices.words(Befriended)
    async def befriended(_: Locale, notice: Befriended, reader: Reader) -> Screen:
        return screens.befriended(_, await players.get(notice.player_id))

    @notices.words(Invited)
    async def invited(_: Locale, notice: Invited, reader: Reader) -> Screen:
        friend = await players.get(notice.player_id)
        return screens.invitation(_, friend, await snapshots.of(notice.table_id))

    @notices.words(FriendRequested)
    async def requested(_: Locale, notice: FriendRequested, reader: Reader) -> Screen:
        return screens.request(_, notice, await players.get(notice.player_id))

    @notices.words(RequestDeclined)
    async def declined(_: Locale, notice: RequestDeclined, reader: Reader) -> Screen:
        text = from_person(_, notice, await players.get(notice.player_id))
        return Screen(lines(text), [[page_button("🤝 " + _("Friends"), Page.FRIENDS)]])

    @notices.words(CardMissed)
    async def missed(_: Locale, notice: CardMissed, reader: Reader) -> Screen:
        text = from_person(_, notice, await players.get(notice.player_id))
        return Screen(lines(text, _("It will work once you are free.")))

    @notices.words(CardOpened)
    async def waiting(_: Locale, notice: CardOpened, reader: Reader) -> Screen:
        text = from_person(_, notice, await players.get(notice.player_id))
        return Screen(lines(text), [answers(_, (await snapshots.of(notice.table_id)).table)])

    @notices.words(GameOpened)
    async def opened(_: Locale, notice: GameOpened, reader: Reader) -> Screen:
        return subscription_screens.game_opened(_, await snapshots.of(notice.table_id))
