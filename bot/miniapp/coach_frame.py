"""What the coach adds to a game's frame: advice, and the review."""

from bot.core.coach.reviews import Review
from bot.locales import Locale
from bot.miniapp import frames
from bot.miniapp.table_frame import pairs_of
from bot.wording.coach import chances, explanation, move_text, review_note
from engine import View
from engine.coach.advice import Advice
from engine.coach.review import Moment, view_at


def advice_of(_: Locale, advice: Advice, view: View) -> frames.Advice:
    return {
        "text": explanation(_, advice, view),
        "move": move_text(_, advice.move, view),
        "card": str(advice.card) if advice.card else None,
    }


def review_of(_: Locale, review: Review) -> frames.Review:
    game = review.snapshot.table.game

    def shown(moment: Moment) -> frames.Moment:
        view, (played, better) = view_at(game, moment), chances(_, moment)
        return {
            "title": _("Bout {n}", n=view.bout),
            "trump": str(view.trump_card),
            "talon": view.talon,
            "pairs": pairs_of(view),
            "hand": list(map(str, view.hand)),
            "played": {"move": move_text(_, game.moves[moment.number], view), "chance": played},
            "better": {"move": move_text(_, moment.better, view), "chance": better},
        }

    return {
        "note": review_note(_, review.moments, review.gave_up),
        "moments": list(map(shown, review.moments)),
    }
