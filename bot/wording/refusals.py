"""Why not, in the player's words. Each fits a toast."""

from bot.core.moderation.values import Why
from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from bot.locales import N_, Locale
from bot.wording.cards import card_text
from bot.wording.names import tidy
from bot.wording.sanctions import WHY, ban_term
from engine import Attack, Challenge, Refusal, Transfer
from engine.moves import Beat, Move, Show
from engine.table.setup import OPTIONS, PRESETS

WORDS: dict[Reason | Refusal, str] = {
    Refusal.GAME_OVER: N_("This game is over."),
    Refusal.NOT_IN_GAME: N_("You are already out."),
    Refusal.NOT_IN_HAND: N_("You no longer hold that card."),
    Refusal.NOT_ATTACKER: N_("You are not attacking in this bout."),
    Refusal.NOT_OPEN: N_("Wait: the main attacker goes first."),
    Refusal.NO_SUCH_RANK: N_("{card} matches no rank on the table."),
    Refusal.LIMIT_REACHED: N_("No more cards fit in this bout."),
    Refusal.NOT_DEFENDER: N_("You are not defending."),
    Refusal.ALREADY_TAKEN: N_("You are taking these cards."),
    Refusal.NOTHING_TO_BEAT: N_("There is nothing to beat yet."),
    Refusal.NO_SUCH_TARGET: N_("That card needs no beating now."),
    Refusal.TOO_WEAK: N_("{card} does not beat {target}."),
    Refusal.NO_TRANSFERS: N_("There are no transfers at this table."),
    Refusal.TOO_LATE_TO_TRANSFER: N_("You cannot transfer after beating a card."),
    Refusal.WRONG_TRANSFER_RANK: N_("A transfer needs a card of the same rank."),
    Refusal.TOO_MANY_TO_TRANSFER: N_("No transfer: too many cards for the next player."),
    Refusal.NO_SHOWS: N_("At this table a transfer needs a card laid down."),
    Refusal.WRONG_SHOW_CARD: N_("Only the trump of the attack's rank can be shown."),
    Refusal.ALREADY_SHOWN: N_("{card} has been shown once already."),
    Refusal.NOT_SETTLED: N_("Wait for the defender."),
    Refusal.ALREADY_PASSED: N_("You have passed already."),
    Refusal.NO_CARDS: N_("With no cards, you need not pass."),
    Refusal.NO_CHEATING: N_("Nobody can cheat at this table."),
    Refusal.NOT_ON_TABLE: N_("That card is no longer on the table."),
    Refusal.OWN_CARD: N_("That is your own card."),
    Refusal.ALREADY_MARKED: N_("That card is fair, and a marked player may not guess."),
    Refusal.NOTHING_TO_UNDO: N_("There is no move to take back."),
    Reason.STALE: N_("This button no longer works."),
    Reason.OUT_OF_DATE: N_("This is out of date."),
    Reason.NOT_UNDERSTOOD: N_("I did not understand that."),
    Reason.BOUT_OVER: N_("That bout is over."),
    Reason.TABLE_CHANGED: N_("The table has changed. Look again."),
    Reason.NOT_SEATED: N_("You are not at this table."),
    Reason.NO_SEAT: N_("You are not at any table."),
    Reason.NO_LOBBY: N_("There is no open lobby here. Open one with /durak."),
    Reason.NO_GAME: N_("There is no game going on. Start one with /durak or /play."),
    Reason.LOBBY_CLOSED: N_("This lobby is closed."),
    Reason.ALREADY_DEALT: N_("This game has already begun."),
    Reason.SEATED_ELSEWHERE: N_("You already have a seat in “{place}”. Finish there, or /leave."),
    Reason.TABLE_FULL: N_("All seats are taken."),
    Reason.REMOVED: N_("You were removed from the lobby."),
    Reason.BARRED: N_("The admins have barred you from this group's tables."),
    Reason.NOT_A_MEMBER: N_("That is for the group's members, and you are no longer one."),
    Reason.NO_HAND: N_("You hold no cards now. To start a game of your own, send /play."),
    Reason.PLAYED_IN_PRIVATE: N_("The game goes on in private. Its result will come here."),
    Reason.PAYER_GONE: N_("The payer has deleted their account. Refund once they are back."),
    Reason.WRONG_CODE: N_(
        "Tap the button that refused you, and send the code that it shows, anonymously."
    ),
    Reason.HOST_STARTS: N_(
        "Only the host can start. Once they are silent for three minutes, you can take over."
    ),
    Reason.HOST_ONLY: N_("Only the host can do that."),
    Reason.ADMINS_ONLY: N_("Only the group's admins can do that."),
    Reason.ADMINS_OPEN: N_("In this group only admins open games."),
    Reason.TOO_FEW_PLAYERS: N_("It takes at least two players."),
    Reason.TOO_MANY_PLAYERS: N_("Too many players are seated for that."),
    Reason.DECK_TOO_SMALL: N_("A deck of {deck} cards is enough for {most} players at most."),
    Reason.TEAM_SIZES: N_("Two equal teams take 4 or 6 players, not {n}."),
    Reason.TEAMS_SHORT: N_("Teams take 4 or 6 players. Still needed: {n}. A computer can sit in."),
    Reason.SIDES_UNEVEN: N_(
        "The sides are uneven: {one} against {other}. Change sides, or let the host shuffle them."
    ),
    Reason.ONE_AGAINST_ONE: N_("Tournaments are played one against one."),
    Reason.TOO_EARLY: N_("Give the others {seconds} s more."),
    Reason.TOO_FAST: N_("Not so fast, please."),
    Reason.MEMBERSHIP_UNKNOWN: N_(
        "Telegram does not tell me just now whether you are in that group. Please try again."
    ),
    Reason.OVERLOADED: N_("All my tables are taken just now. Please try again in a few minutes."),
    Reason.BAD_OPTION: N_("I do not understand “{choice}”. Choose from: {choices}"),
    Reason.NOT_YOUR_REMATCH: N_("Only those who played can call a rematch."),
    Reason.NOBODY_FOR_A_REMATCH: N_("The others have moved on. Find a new game with /play."),
    Reason.TOO_MANY_LOBBIES: N_(
        "No more lobbies fit here: the limit is {n}. Sit down with /join, or wait until one starts."
    ),
    Reason.TOO_MANY_GAMES: N_("You have {n} games over days, which is the most. Finish one first."),
    Reason.NO_SEAT_TO_SPARE: N_("Someone here has no seat to spare for a game at that speed."),
    Reason.NO_CHEATING_OVER_DAYS: N_("A game over days has no cheating."),
    Reason.GROUPS_ONLY: N_("That works in a group. Add me to one!"),
    Reason.ANONYMOUS: N_("I cannot tell who you are. Use the buttons."),
    Reason.PRIVATE_ONLY: N_("That works in your private chat with me."),
    Reason.CANNOT_WRITE: N_("First allow me to message you, so that I can call you to the table."),
    Reason.NO_ANSWER: N_("Telegram does not answer just now. Please try again."),
    Reason.CANNOT_COVER: N_(
        "The stake is {stake} credits, and you have {held}. Send me /bonus for more, "
        "or ask the host to play without a stake."
    ),
    Reason.TOO_FEW_CREDITS: N_(
        "That takes {due} 💰, and you have {held}. Send me /bonus for more."
    ),
    Reason.TOO_FEW_COINS: N_("That takes {due} 🪙, and you have {held}. Send me /bonus for more."),
    Reason.BONUS_TAKEN: N_("You have had today's bonus. The next comes at midnight UTC."),
    Reason.NO_STAKE_WITH_COMPUTERS: N_("A table with a computer has no stake."),
    Reason.SET_ASIDE: N_("This game is set aside. Resume it from /play."),
    Reason.STILL_RUNNING: N_("That has to wait until the game is over."),
    Reason.ONE_UNDO: N_("You can take back one move a bout."),
    Reason.NO_DISCARDS: N_("The discard pile is still empty."),
    Reason.RESERVE_USED: N_("You have used this game's reserve turn."),
    Reason.NO_CLOCK: N_("The reserve turn is for when you must lead or defend."),
    Reason.PHRASES_ONLY: N_("Among strangers I pass on only reactions and set phrases. Tap 💬."),
    Reason.NOBODY_LISTENS: N_("Only computers sit with you, and they do not read."),
    Reason.TALK_TOO_LONG: N_("That was not passed on. Keep it within {most} characters."),
    Reason.TALK_TOO_FAST: N_("That was not passed on. Wait a few seconds before you say more."),
    Reason.TALKED_ENOUGH: N_("You have said all that one game allows."),
    Reason.NO_EVIDENCE: N_(
        "I have nothing that they said in that game. I forget talk {minutes} min after the end."
    ),
    Reason.OFF_THE_LESSON: N_("That is allowed, but for now follow the lesson."),
    Reason.NO_HINTS: N_("Hints are only for games against computers."),
    Reason.NOT_YOUR_MOVE: N_("Ask me when it is your move."),
    Reason.NO_REVIEW: N_("A review is for those who played the game."),
    Reason.COACH_BUSY: N_("The coach is busy. Try again in a minute."),
    Reason.NO_CUT: N_("Cut the deck with any word, like this: /cut lucky"),
    Reason.BANNED: N_("A moderator has banned you from playing. {term}. Reason: {why}"),
    Reason.MODERATORS_ONLY: N_("Only moderators can do that."),
    Reason.START_HAS_PASSED: N_("Choose a start from two minutes to 30 days ahead."),
    Reason.CHAMPIONSHIP_DATES: N_("Those dates can no longer be chosen. Go back and pick again."),
    Reason.BAD_START: N_(
        "I cannot read that start. Write it like one of these: "
        "20:00 · tomorrow 19:30 · 31.12 18:00 UTC+3 · 45m"
    ),
    Reason.TOO_MANY_TOURNAMENTS: N_("Three tournaments are announced here already."),
    Reason.REGISTRATION_CLOSED: N_("Registration for this tournament is closed."),
    Reason.TOURNAMENT_FULL: N_("This tournament is full."),
    Reason.TOO_LATE_TO_CALL_OFF: N_(
        "Once it runs, only an admin who is not playing can call it off, "
        "and only until a prize is won."
    ),
    Reason.NOT_REGISTERED: N_("You are not registered."),
    Reason.TOO_MANY_NIGHTS: N_("Three game nights are announced here already."),
    Reason.NIGHT_OVER: N_("This game night is over. Start a game with /durak or /play."),
    Reason.NIGHT_FULL: N_("This game night is full."),
    Reason.NOT_SIGNED_UP: N_("You have not signed up."),
    Reason.DEALT_IN: N_("You have been dealt in already."),
    Reason.FINISH_FIRST: N_("Finish your game first, then tap again."),
    Reason.NOT_FRIENDS: N_("You are not friends."),
    Reason.OWN_LINK: N_("That is your own link. Send it to a friend."),
    Reason.TOO_MANY_FRIENDS: N_("That list of friends is full."),
    Reason.ASKED_ENOUGH: N_("You have sent enough friend requests for now. Try again later."),
    Reason.INVITED_LATELY: N_("You have sent enough invitations for now. Try again later."),
    Reason.NO_INVITATIONS: N_("That friend cannot be invited now."),
    Reason.FRIEND_IS_HERE: N_("That friend is at your table already."),
    Reason.FRIEND_IS_BUSY: N_("That friend is at another table. Try again later."),
    Reason.HOST_IS_BUSY: N_("The host is at another table. Open this invitation again later."),
    Reason.INVITATION_EXPIRED: N_("This invitation has expired."),
    Reason.RUNG_LOCKED: N_("Win the rung before this one first."),
    Reason.NOT_FOR_SALE: N_("That cannot be bought. It has to be won."),
    Reason.NO_PAYMENTS: N_("Coins are not on sale."),
    Reason.NOT_YOUR_INVOICE: N_(
        "This invoice is someone else's, or out of date. Get a new one in the /shop."
    ),
    Reason.ALREADY_DONE: N_("That has been done already."),
    Reason.NO_NEWS: N_("Write the news after the command, in up to 3,500 characters."),
    Reason.STILL_PLAYING: N_("First finish your game, and leave your lobby and tournaments."),
}


def explain(_: Locale, refused: Refused) -> str:
    details = {k: _.number(v) if isinstance(v, int) else v for k, v in refused.details.items()}
    if isinstance(move := details.get("move"), Move):
        details |= _cards_of(_, move)
    if isinstance(player := details.get("player"), Player):
        details = {"term": ban_term(_, player), "why": _(WHY[Why(player.ban_reason or Why.ABUSE)])}
    if refused.reason is Reason.SEATED_ELSEWHERE:
        details["place"] = tidy(str(details["place"]), 40) or _("another game")
    if refused.reason is Reason.BAD_OPTION:
        name = str(details["option"])
        known = {**OPTIONS, "preset": tuple(PRESETS)}
        choices = [f"{name}={value}" for value in known[name]] if name in known else known
        details = {"choice": tidy(str(details["choice"])), "choices": ", ".join(choices)}
    return _(WORDS[refused.reason], **details)


def fault(_: Locale) -> str:
    return _("Something went wrong on my side. Please try again.")


def _cards_of(_: Locale, move: Move) -> dict[str, str]:
    match move:
        case Beat(target=target, card=card):
            return {"card": card_text(_, card), "target": card_text(_, target)}
        case Attack(cards=(card, *_others)):
            return {"card": card_text(_, card)}
        case Transfer(card=card) | Show(card=card) | Challenge(card=card):
            return {"card": card_text(_, card)}
    return {}
