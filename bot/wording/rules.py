"""How to play, a paragraph for each part of the game."""

from bot.locales import N_

RULES = {
    N_("Aim."): N_("Get rid of your cards. The last one to hold any is the fool, the durak."),
    N_("Deal."): N_(
        "Everyone gets six cards. The rest is the talon; its bottom card shows the trump suit."
    ),
    N_("Attack."): N_(
        "The leader lays any card against the player on their left. Attackers may then throw in "
        "cards of any rank that is on the table: six at most, and no more than the defender held."
    ),
    N_("Defence."): N_(
        "Beat each card with a higher one of its suit, or with a trump. Beat them all, and they "
        "are discarded and you lead. Or take them all, and miss your lead."
    ),
    N_("Transfer."): N_(
        "In the transfer game, before you beat anything, you may add a card of the same rank and "
        "pass the whole attack to your left."
    ),
    N_("Showing."): N_(
        "Where that is allowed, you may instead show the trump of that rank and keep it. "
        "Each card can be shown once a game."
    ),
    N_("Refill."): N_(
        "After each bout everyone draws up to six, the defender last. Once the talon is gone, "
        "whoever has no cards is out, and safe."
    ),
    N_("Stakes."): N_(
        "The winners share the fool's stake: the earlier you go out, the more you get. "
        "What you win also raises your rating."
    ),
    N_("Teams."): N_(
        "Two against two, or three against three, seated in turn. Partners never attack each "
        "other, and play on for one who is out. The team that is left with cards loses together, "
        "and the winners share its stakes equally. Tournaments are always one against one."
    ),
    N_("Clock."): N_("If you must lead or defend and let your time run out, you are the fool."),
}
