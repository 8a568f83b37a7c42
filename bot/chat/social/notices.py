"""The wording of notices from friends, and of the news that a group's game has opened."""

from typing import get_args

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.lobby.screens import answers
from bot.chat.social.screens import FriendAction, friend_button, invite_button
from bot.chat.social.subscription_screens import game_opened
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import in_the_app, page_button
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import bold, lines
from bot.core.people.players import Players
from bot.core.social import notices as kinds
from bot.core.tables.snapshots import Snapshots
from bot.locales import Locale
from bot.wording.setup import describe
from bot.wording.waiting import Personal, from_person


def register(notices: NoticeSender, players: Players, snapshots: Snapshots) -> None:
    @notices.words(*get_args(Personal))
    async def personal(_: Locale, notice: Personal, reader: Reader) -> Screen:
        sender = notice.player_id
        text = from_person(_, notice, await players.get(sender))
        match notice:
            case kinds.Befriended():
                return Screen(lines(f"🤝 {text}"), [[invite_button(_, sender)]])
            case kinds.FriendRequested():
                yes = friend_button("🤝 " + _("Add friend"), sender, FriendAction.ACCEPT, "success")
                no = friend_button(_("Decline"), sender, FriendAction.DECLINE)
                return Screen(lines(f"🤝 {text}"), [[yes], [no], in_the_app(_, "friends")])
            case kinds.RequestDeclined():
                return Screen(lines(text), [[page_button("🤝 " + _("Friends"), Page.FRIENDS)]])
            case kinds.Invited():
                snapshot = await snapshots.of(notice.table_id)
                rules = describe(_, snapshot.table.setup, snapshot.turn_seconds)
                mute = friend_button("🔕 " + _("Mute invitations"), sender, FriendAction.MUTE)
                rows = [answers(_, snapshot.table), [mute]]
                return Screen(
                    lines(bold(f"💌 {text}"), rules), rows, can_wait=snapshot.table.over_days
                )
            case kinds.CardMissed():
                return Screen(lines(text, _("It will work once you are free.")))
            case kinds.CardOpened():
                table = (await snapshots.of(notice.table_id)).table
                return Screen(lines(text), [answers(_, table)])

    @notices.words(kinds.GameOpened)
    async def opened(_: Locale, notice: kinds.GameOpened, reader: Reader) -> Screen:
        return game_opened(_, await snapshots.of(notice.table_id))
