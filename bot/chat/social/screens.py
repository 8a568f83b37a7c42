"""Friends: the list, adding one, and the invitation card."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.badges import badged
from bot.chat.ui.buttons import Number, Page, PageNumber
from bot.chat.ui.keyboards import back, pager, tab
from bot.chat.ui.screen import Button, Card, Link, Row, Screen, Style, join_link
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.people import Player, PublicPlayer
from bot.core.social.friends import Contact, FriendList
from bot.locales import Locale
from bot.wording.names import name_of, names_of

FRIEND_LINK, MEET_LINK = "friend-", "meet-"


class FriendAction(StrEnum):
    OPEN = "open"
    ACCEPT = "yes"
    DECLINE = "decline"
    REMOVE = "no"
    INVITE = "invite"
    MUTE = "mute"
    UNMUTE = "unmute"


class OpenFriends(CallbackData, prefix="friends"):
    page: PageNumber = 0
    table: Number | None = None
    """The lobby to which they are invited, if not the viewer's live one."""


class OnFriend(CallbackData, prefix="friend"):
    player: Number
    action: FriendAction


class InviteTo(CallbackData, prefix="invite-to"):
    table: Number
    player: Number


class AskFriend(CallbackData, prefix="askfr"):
    token: str
    """The token of the table at which they met."""
    player: Number


class AcceptLink(CallbackData, prefix="frlink"):
    token: str


class NewLink(CallbackData, prefix="frnew"):
    pass


class Decline(CallbackData, prefix="decline"):
    pass


def friends_screen(_: Locale, friend_list: FriendList, table_id: int | None = None) -> Screen:
    listed = friend_list.contacts
    names = names_of(_, (contact.player for contact in listed.rows))

    def rows(contact: Contact) -> list[Row]:
        other_id, name = contact.player.id, names[contact.player.id]
        if not contact.wanted:
            accept = friend_button(
                "🤝 " + _("Accept {name}", name=name), other_id, FriendAction.ACCEPT, "success"
            )
            return [[accept], [friend_button(_("Decline"), other_id, FriendAction.DECLINE)]]
        friend = friend_button("🔕 " * contact.muted + name, other_id, FriendAction.OPEN)
        return [[friend, invite_button(_, other_id, table_id)]]

    return Screen(
        paragraphs(
            bold("🤝 " + _("Friends")),
            None
            if listed.rows or listed.number
            else _("No friends yet. After a game, tap Add friend."),
            _("Whoever opens this link can become your friend:"),
        ),
        [
            *(row for contact in listed.rows for row in rows(contact)),
            pager(listed, OpenFriends(table=table_id)),
            [Button("🔄 " + _("New link"), NewLink()), back(_, Page.PLAY)],
        ],
        link=Link(FRIEND_LINK + friend_list.token),
    )


def friend_screen(_: Locale, contact: Contact) -> Screen:
    friend = contact.player
    if contact.muted:
        mute = friend_button(_("Allow invitations"), friend.id, FriendAction.UNMUTE)
    else:
        mute = friend_button(_("Mute invitations"), friend.id, FriendAction.MUTE)
    return Screen(
        bold(badged(friend, name_of(_, friend))),
        [
            [mute],
            [friend_button(_("Remove from friends"), friend.id, FriendAction.REMOVE, "danger")],
            [back(_, Page.FRIENDS)],
        ],
    )


def table_mates(_: Locale, token: str, mates: tuple[Contact, ...]) -> Screen:
    names = names_of(_, (mate.player for mate in mates))
    rows = [
        [tab(names[mate.player.id], AskFriend(token=token, player=mate.player.id), mate.wanted)]
        for mate in mates
    ]
    return Screen(lines(_("Whom would you like as a friend? I will ask them.")), rows)


def link_opened(_: Locale, owner: PublicPlayer, token: str) -> Screen:
    text = _("Become friends with {name}? Friends can invite each other.", name=name_of(_, owner))
    accept = Button("🤝 " + _("Add friend"), AcceptLink(token=token), "success")
    return Screen(lines(text), [[accept, Button(_("Decline"), Decline())]])


def card(_: Locale, sender: Player, token: str) -> Card:
    """Its button is a link, so that it also works for one who has never met the bot."""
    text = bold("🃏 " + _("{name} invites you to a game of Durak.", name=name_of(_, sender)))
    join = Button("🙋 " + _("Take my seat"), join_link(token), "success")
    hint = _("It leads to your table, and is good for one game.")
    return Card(_("Invite to a game of Durak"), hint, Screen(text, [[join]]))


def invite_button(_: Locale, friend_id: int, table_id: int | None = None) -> Button:
    if table_id:
        return Button("💌 " + _("Invite"), InviteTo(table=table_id, player=friend_id))
    return friend_button("💌 " + _("Invite"), friend_id, FriendAction.INVITE)


def friend_button(
    label: str, friend: int, action: FriendAction, style: Style | None = None
) -> Button:
    return Button(label, OnFriend(player=friend, action=action), style)
