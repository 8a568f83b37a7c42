"""/friends, and the ways to make one."""

from bot.chat.social import screens
from bot.chat.social.screens import FriendAction
from bot.chat.standings.buttons import AddFriends
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Link, Screen
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.filters import Routes
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.social.friends import Friends
from bot.core.standings.archive import Archive

routes = Routes()


@routes.page(Page.FRIENDS)
async def show_friends(caller: Caller, friends: Friends) -> None:
    await turn_page(caller, screens.OpenFriends(page=0), friends)


@routes.private_tap(screens.OpenFriends)
async def turn_page(caller: Caller, tap: screens.OpenFriends, friends: Friends) -> None:
    caller.show(
        screens.friends_screen(caller.locale, await friends.friend_list(caller.player), tap.page)
    )


@routes.private_tap(screens.OnFriend)
async def gesture(
    caller: Caller, tap: screens.OnFriend, friends: Friends, players: Players
) -> Toast | None:
    _, player = caller.own_locale, caller.player
    if not (friendship := (await friends.friendships(player)).get(tap.player)):
        raise Refused(Reason.NOT_FRIENDS)
    match tap.gesture:
        case FriendAction.INVITE:
            await friends.invite(player, tap.player)
            return Toast(_("Invitation sent."))
        case FriendAction.OPEN:
            caller.show(screens.friend_screen(_, await players.get(tap.player), friendship))
            return None
        case FriendAction.ACCEPT:
            await friends.ask(player, tap.player, None)
        case FriendAction.REMOVE:
            await friends.part(player, tap.player)
        case FriendAction.MUTE | FriendAction.UNMUTE:
            await friends.mute(player, tap.player, muted=tap.gesture is FriendAction.MUTE)
    await show_friends(caller, friends)
    return None


@routes.tap(AddFriends)
async def from_result(
    caller: Caller, tap: AddFriends, friends: Friends, archive: Archive
) -> Toast | None:
    mates = await _table_mates(caller, tap.token, friends, archive)
    if caller.in_group:
        return Toast(link=Link(screens.MEET_LINK + tap.token))
    caller.reply(mates)
    return None


@routes.link(screens.MEET_LINK)
async def from_group_result(
    caller: Caller, words: list[str], friends: Friends, archive: Archive
) -> None:
    caller.reply(
        await _table_mates(caller, words[0].removeprefix(screens.MEET_LINK), friends, archive)
    )


@routes.private_tap(screens.AskFriend)
async def ask(caller: Caller, tap: screens.AskFriend, friends: Friends, archive: Archive) -> None:
    await friends.ask(
        caller.player, tap.player, (await archive.with_token(tap.token, caller.player)).table
    )
    caller.show(await _table_mates(caller, tap.token, friends, archive))


@routes.link(screens.FRIEND_LINK)
async def open_link(caller: Caller, words: list[str], friends: Friends) -> None:
    token = words[0].removeprefix(screens.FRIEND_LINK)
    caller.reply(
        screens.link_opened(caller.locale, await friends.owner_of(caller.player, token), token)
    )


@routes.private_tap(screens.AcceptLink)
async def accept_link(caller: Caller, tap: screens.AcceptLink, friends: Friends) -> Toast | None:
    _, accepted = caller.own_locale, await friends.accept_link(caller.player, tap.token)
    await show_friends(caller, friends)
    return None if accepted else Toast(_("Your request is sent. They will find it under /friends."))


@routes.private_tap(screens.NewLink)
async def new_link(caller: Caller, friends: Friends) -> None:
    await friends.new_link(caller.player)
    await show_friends(caller, friends)


@routes.private_tap(screens.Decline)
async def decline(caller: Caller) -> None:
    caller.dismiss()


async def _table_mates(caller: Caller, token: str, friends: Friends, archive: Archive) -> Screen:
    snapshot, player = await archive.with_token(token, caller.player), caller.player
    if not snapshot.table.seat(player.id):
        raise Refused(Reason.NOT_SEATED)
    return screens.table_mates(caller.locale, snapshot, player, await friends.friendships(player))
