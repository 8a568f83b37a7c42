"""What the coach says."""

from bot.core.coach.lessons import REWARD, is_completed
from bot.core.standings.archive import Summary
from bot.locales import N_, Locale
from bot.wording.cards import card_text, cards_text, suit_text
from engine import Attack, Beat, Move, Resign, Show, Take, Timeout, Transfer, View
from engine.coach.advice import Advice, Topic, Why
from engine.coach.review import Moment

COACH = "🎓"
GRAPH = N_("Your chances through the game")
WORDS: dict[Why | Topic, str] = {
    Why.SURE_WIN: N_("Every card is known by now, and with the right play this wins."),
    Why.UNBEATABLE: N_("The defender has no card that beats it."),
    Why.PAIR: N_("You hold another of this rank, to throw in next."),
    Why.WEAKEST: N_("Weak cards go first, and strong ones stay."),
    Why.LAST_CARD: N_("It is the only card that you hold."),
    Why.SHEDS_A_CARD: N_("Its rank is on the table, so you can get rid of it."),
    Why.CHEAPEST_COVER: N_("It is the lowest card that does the job."),
    Why.NO_NEW_RANK: N_("Its rank is on the table already, so nothing new can be thrown in."),
    Why.ONLY_A_TRUMP: N_("Only a trump can beat it, and this is your lowest that does."),
    Why.HANDS_ON: N_("You get rid of a card, and somebody else has to defend."),
    Why.KEEPS_THE_TRUMP: N_("Somebody else has to defend, and you keep the trump."),
    Why.CANNOT_BEAT: N_("You cannot beat everything, so spend no more cards."),
    Why.SAVES_TRUMPS: N_("Beating would cost a trump, and you will need it later."),
    Why.NOTHING_FITS: N_("You have no card of a rank that is on the table."),
    Why.NO_ROOM: N_("You may add no more cards in this bout."),
    Why.KEEPS_CARDS: N_("What you could add is of more use in your hand."),
    Why.ONLY_TRUMPS_FIT: N_("You could add only a trump, and it is worth more in your hand."),
    Why.DRAWS_A_TRUMP: N_("The defender has to spend a trump on it, or take it."),
    Why.KEEPS_A_PAIR: N_("This way you keep a pair together, to attack with later."),
    Why.SUIT_STAYS_COVERED: N_("You keep a higher card of this suit to defend with."),
    Why.READY_TO_FOLLOW: N_("You hold the rank of a likely cover, ready to throw in."),
    Why.NO_TRANSFER: N_("Laid together, they leave no room for a transfer."),
    Why.NO_TRUMP_NEEDED: N_("A plain card will do, and your trumps stay for later."),
    Why.LOWER_TRUMP: N_("A lower trump will do, and the higher one stays for later."),
    Why.SAFE_RANK: N_("No attacker has a card of its rank to throw in."),
    Why.RANK_IS_WAITING: N_("An attacker holds the rank of your cheapest cover, to throw in."),
    Why.CAN_BEAT: N_("You can beat every card on the table, so you need not take them."),
    Why.GAINS_A_TRUMP: N_("There is a trump on the table, and you get it."),
    Why.MAKES_A_PAIR: N_("What you take makes a pair with your own cards, to attack with later."),
    Why.SAVES_HIGH_CARDS: N_("You have no trump, and beating would cost a high card."),
    Why.EXPERIENCE: N_("No simple rule says so, but in games like this one it does best."),
    Topic.AIM: N_(
        "Get rid of your cards: the last one to hold any is the fool. You attack first, with any "
        "card. Start with a weak one."
    ),
    Topic.BEATING: N_(
        "Your attack was beaten, so those cards are gone and now you defend. A higher card of "
        "the same suit beats."
    ),
    Topic.TRUMPS: N_(
        "Another attack, and you have no higher club. But {trumps} are trumps in this game: any "
        "trump beats any other suit."
    ),
    Topic.TAKING: N_(
        "You have no heart and no trump. Who cannot beat picks up all the cards on the table, "
        "and misses their turn to attack."
    ),
    Topic.REFILL: N_(
        "After each bout, everyone with fewer than six cards draws from the talon. You took, so "
        "you defend again."
    ),
    Topic.BEATEN_OFF: N_("You beat off the attack, so it is your turn to attack."),
    Topic.THROWING_IN: N_(
        "An attacker may throw in more cards, if their rank is on the table. A jack is."
    ),
    Topic.ANY_RANK: N_("The defender's cards count too: a queen is on the table."),
    Topic.DONE: N_("You could throw in a king or an ace, but strong cards are worth keeping."),
    Topic.NO_TALON: N_("The talon is empty, so nobody draws any more. Now it is a race."),
    Topic.GOING_OUT: N_("This is your last card. Whoever has none left is out, and safe."),
}
_CERTAIN = {0.0: N_("a certain loss"), 0.5: N_("a certain draw"), 1.0: N_("a certain win")}
_BARS, _MOST_BARS = "▁▂▃▄▅▆▇█", 14
_GAVE_UP = {
    Resign: N_("You lost this game by surrendering."),
    Timeout: N_("You lost this game by running out of time."),
}


def move_text(_: Locale, move: Move, view: View) -> str:
    """The move as an instruction. `view` is the position before it."""
    match move:
        case Attack(cards=cards) if view.table:
            return _("Throw in {cards}", cards=cards_text(_, cards))
        case Attack(cards=cards):
            return _("Lead {cards}", cards=cards_text(_, cards))
        case Beat(target=target, card=card):
            return _(
                "Beat {target} with {card}", target=card_text(_, target), card=card_text(_, card)
            )
        case Transfer(card=card):
            return _("Transfer with {card}", card=card_text(_, card))
        case Show(card=card):
            return _("Transfer by showing {card}", card=card_text(_, card))
        case Take():
            return _("Take the cards")
        case Resign():
            return _("Surrender")
        case Timeout():
            return _("Let the time run out")
    return _("Add nothing more")


def explanation(_: Locale, advice: Advice, view: View) -> str:
    return _(WORDS[advice.why], trumps=suit_text(view.trumps))


def chances(_: Locale, moment: Moment) -> tuple[str, str]:
    """Of the move played, and of the better one. An estimate never reads as 0 or 100 %."""

    def text(chance: float, certain: bool) -> str:
        if certain:
            return _(_CERTAIN[chance])
        return _("about {n} %", n=min(max(round(100 * chance), 1), 99))

    played = text(moment.chance_played, moment.certain or moment.gave_up)
    return played, text(moment.chance_better, moment.certain)


def graph_line(graph: list[tuple[int, float]]) -> str:
    """The chances from the first move to the last, as bars that fit a phone's line."""
    chances = [chance for _, chance in graph]
    count = min(len(chances), _MOST_BARS)
    shown = (chances[round(n * (len(chances) - 1) / max(count - 1, 1))] for n in range(count))
    bars = "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in shown)
    return f"{100 * chances[0]:.0f} % {bars} {100 * chances[-1]:.0f} %"


def review_note(_: Locale, moments: list[Moment], gave_up: Resign | Timeout | None) -> str:
    legend = _("Your chances of not being the fool, judged only by what you could see.")
    if not gave_up:
        return legend if moments else _("I found no move that clearly cost you anything.")
    no_other = _("Before that, I found no move that clearly cost you anything.")
    return f"{_(_GAVE_UP[type(gave_up)])} {legend if moments else no_other}"


def lesson_outcome(_: Locale, summary: Summary) -> tuple[str, str]:
    """How the lesson has ended, and whether it paid."""
    if not is_completed(summary.snapshot.table):
        skipped = _("The lesson is skipped. You can find it again under /rules.")
        return skipped, _("Finishing it for the first time pays {n} 🪙.", n=REWARD.coins)
    won = _("That is all of Durak, and you have won! A full game has 36 cards.")
    if summary.rewarded:
        return won, _("You get {n} 🪙 for finishing the lesson.", n=REWARD.coins)
    return won, _("No coins this time: the lesson pays only once.")
