"""What a player is told when someone waits for them, or when their own wait ends."""

from bot.core.events.notices import Forfeited, MatchWaits, RollCall
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.social.notices import (
    Befriended,
    CardMissed,
    CardOpened,
    FriendRequested,
    Invited,
    RequestDeclined,
)
from bot.core.tables.notices import CannotCover, Dismissal, Excuse, NotComing, SeatLost
from bot.locales import N_, Locale
from bot.wording.names import name_of

_DISMISSALS = {
    Dismissal.IDLE: N_("Nothing happened in your lobby for a long time, so I have closed it."),
    Dismissal.NOT_READY: N_("You did not tap Ready in time, so the others went on without you."),
    Dismissal.REMOVED: N_("You were removed from the lobby."),
    Dismissal.CLOSED: N_("The host or an admin has closed your lobby."),
    Dismissal.HOST_AWAY: N_("The host did not answer, so I am finding you another table."),
    Dismissal.NOT_SHOWN: N_("Telegram would not let me show your lobby, so you have left it."),
    Dismissal.CALLED_AWAY: N_("You have left your lobby: a game that you signed up for begins."),
}
_EXCUSES = {
    Excuse.DECLINED: N_("{name} does not want to play now."),
    Excuse.ELSEWHERE: N_("{name} has sat down at another table."),
    Excuse.UNAVAILABLE: N_("{name} cannot come."),
}
_FROM_PEOPLE = {
    Befriended.kind: N_("You and {name} are now friends."),
    CardMissed.kind: N_("{name} opened your invitation while you were at another table."),
    CardOpened.kind: N_("{name} has opened your invitation, and is waiting for you."),
    FriendRequested.kind: N_("{name} wants to be your friend."),
    Invited.kind: N_("{name} invites you to a game."),
    RequestDeclined.kind: N_("{name} has declined your friend request."),
}
Personal = Befriended | CardMissed | CardOpened | FriendRequested | Invited | RequestDeclined
_CALLS = {
    RollCall.kind: N_("Who is here? The game night is about to start."),
    Forfeited.kind: N_("You missed your tournament match, and are out."),
    MatchWaits.kind: N_(
        "Your tournament match is waiting. Finish this game in five minutes, or you forfeit."
    ),
}
Brief = Personal | SeatLost | CannotCover | NotComing | RollCall | Forfeited | MatchWaits


def from_person(_: Locale, notice: Personal, player: Player) -> str:
    return _(_FROM_PEOPLE[notice.kind], name=name_of(_, player))


def rematch_called(_: Locale, caller: Player) -> str:
    return _("{name} is waiting for a rematch.", name=name_of(_, caller))


async def in_brief(_: Locale, notice: Brief, players: Players) -> str:
    """The notice as a line without buttons."""
    match notice:
        case SeatLost():
            return _(_DISMISSALS[notice.why])
        case CannotCover():
            return _("You cannot cover the stake, so you have left the lobby.")
        case RollCall() | Forfeited() | MatchWaits():
            return _(_CALLS[notice.kind])
        case NotComing():
            excuse = _(_EXCUSES[notice.why], name=name_of(_, await players.get(notice.player_id)))
            return excuse + " " + _("There is no rematch.") if notice.closed else excuse
    return from_person(_, notice, await players.get(notice.player_id))
