"""Friends: the list, adding one, and invitations."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.lobby.screens import join_button
from bot.chat.ui.badges import badged
from bot.chat.ui.buttons import Number, Page, PageNumber
from bot.chat.ui.names import name_of, names_of
from bot.chat.ui.screen import (
    Button,
    Link,
    Row,
    Screen,
    Style,
    back,
    bold,
    lines,
    pager,
    paragraphs,
    tab,
)
from bot.chat.ui.setup import describe
from bot.core.social.friends import Circle
from bot.core.tables.snapshots import Scene
from bot.locales import Locale
from engine.table.people import Player
from storage.friends import Bond

FRIEND_LINK, MEET_LINK = "friend-", "meet-"
LISTED = 8


class Gesture(StrEnum):
    OPEN = "open"
    ACCEPT = "yes"
    REMOVE = "no"
    INVITE = "invite"
    MUTE = "mute"
    UNMUTE = "unmute"


class OpenFriends(CallbackData, prefix="friends"):
    page: PageNumber


class OnFriend(CallbackData, prefix="friend"):
    player: Number
    gesture: Gesture


class AskFriend(CallbackData, prefix="askfr"):
    token: str
    """Of the table at which they met."""
    player: Number


class AcceptLink(CallbackData, prefix="frlink"):
    token: str


class NewLink(CallbackData, prefix="frnew"):
    pass


class Decline(CallbackData, prefix="decline"):
    pass


def friends_screen(_: Locale, circle: Circle, number: int) -> Screen:
    names, rest = names_of(_, circle.players.values()), circle.bonds[number * LISTED :]

    def row(bond: Bond) -> Row:
        other_id, name = bond.other_id, names[bond.other_id]
        if not bond.friends:
            accept = _gesture(
                "🤝 " + _("Accept {name}", name=name), other_id, Gesture.ACCEPT, "success"
            )
            return [accept, _gesture(_("Decline"), other_id, Gesture.REMOVE)]
        return [
            _gesture("🔕 " * bond.muted + name, other_id, Gesture.OPEN),
            _gesture("💌 " + _("Invite"), other_id, Gesture.INVITE),
        ]

    return Screen(
        paragraphs(
            bold("🤝 " + _("Friends")),
            None if circle.bonds else _("No friends yet. After a game, tap Add friend."),
            _("Whoever opens this link can become your friend:"),
        ),
        [
            *map(row, rest[:LISTED]),
            pager(number, len(rest) > LISTED, lambda page: OpenFriends(page=page)),
            [Button("🔄 " + _("New link"), NewLink()), back(_, Page.PLAY)],
        ],
        link=Link(FRIEND_LINK + circle.token),
    )


def friend_screen(_: Locale, friend: Player, bond: Bond) -> Screen:
    mute = (
        (_("Allow invitations"), Gesture.UNMUTE)
        if bond.muted
        else (_("Mute invitations"), Gesture.MUTE)
    )
    return Screen(
        bold(badged(friend, name_of(_, friend))),
        [
            [_gesture(mute[0], friend.id, mute[1])],
            [_gesture(_("Remove from friends"), friend.id, Gesture.REMOVE, "danger")],
            [back(_, Page.FRIENDS)],
        ],
    )


def table_mates(_: Locale, scene: Scene, player: Player, bonds: dict[int, Bond]) -> Screen:
    table, names = scene.table, names_of(_, scene.players.values())
    others = (p for p in table.people if p != player.id and not scene.players[p].deleted)
    return Screen(
        lines(_("Whom would you like as a friend? They will find your request under /friends.")),
        [
            [tab(names[p], AskFriend(token=table.token, player=p), p in bonds and bonds[p].asked)]
            for p in others
        ],
    )


def link_opened(_: Locale, owner: Player, token: str) -> Screen:
    return Screen(
        lines(
            _("Become friends with {name}? Friends can invite each other.", name=name_of(_, owner))
        ),
        [
            [
                Button("🤝 " + _("Add friend"), AcceptLink(token=token), "success"),
                Button(_("Decline"), Decline()),
            ]
        ],
    )


def befriended(_: Locale, friend: Player) -> Screen:
    return Screen(
        lines("🤝 " + _("You and {name} are now friends.", name=name_of(_, friend))),
        [[_gesture("💌 " + _("Invite"), friend.id, Gesture.INVITE)]],
    )


def invitation(_: Locale, friend: Player, scene: Scene) -> Screen:
    return Screen(
        lines(
            bold("💌 " + _("{name} invites you to a game.", name=name_of(_, friend))),
            describe(_, scene.table.setup, scene.turn_seconds),
        ),
        [
            [join_button("🙋 " + _("Join"), scene.table), Button(_("Decline"), Decline())],
            [_gesture("🔕 " + _("Mute invitations"), friend.id, Gesture.MUTE)],
        ],
    )


def _gesture(label: str, player_id: int, gesture: Gesture, style: Style | None = None) -> Button:
    return Button(label, OnFriend(player=player_id, gesture=gesture), style)
