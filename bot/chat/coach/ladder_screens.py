"""The ladder, and what a game on it adds to the result."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.lobby.play_screens import AgainstComputers
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, in_rows, tab
from bot.chat.ui.screen import Button, Screen, page_link
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs, spaced
from bot.core.coach.ladder import Climb
from bot.locales import Locale
from bot.wording import ladder as words
from bot.wording.characters import PERSONAS
from engine.ai import Character
from engine.coach.ladder import RUNGS, Rung


class ShowRung(CallbackData, prefix="rung"):
    character: Character


class PlayRung(CallbackData, prefix="climb"):
    character: Character
    again: bool = False
    """Whether the button is under a result, which stays in the chat."""


def ladder_screen(_: Locale, climb: Climb, shown: Rung) -> Screen:
    def button(rung: Rung) -> Button:
        label = PERSONAS[rung.character].sign + ("" if climb.is_open(rung) else "🔒")
        return tab(label, ShowRung(character=rung.character), rung == shown)

    persona = PERSONAS[shown.character]
    deal = Button("▶️ " + _("Deal"), PlayRung(character=shown.character), "success")
    return Screen(
        paragraphs(
            dotted(bold(f"{words.LADDER} {_(words.TITLE)}"), words.progress(_, climb)),
            lines(
                bold(f"{persona.sign} {shown.number}. {_(persona.name)}"),
                italic(_(persona.greeting)),
                _(persona.habit),
            ),
            lines(words.variant(_, shown), words.prospect(_, climb, shown)),
        ),
        [
            [deal] if climb.is_open(shown) else [],
            *in_rows(map(button, RUNGS.values()), 4),
            [Button(_(words.FREE_GAME), AgainstComputers()), back(_, Page.PLAY)],
        ],
    )


def farewell_text(rung: Rung, farewell: words.Farewell) -> Markup:
    said = farewell.line and spaced(PERSONAS[rung.character].sign, italic(farewell.line))
    return lines(said, farewell.reward and bold(farewell.reward))


def onward_button(_: Locale, rung: Rung, farewell: words.Farewell) -> Button:
    if farewell.won:
        return Button(f"{words.LADDER} {_(words.TITLE)}", page_link(Page.LADDER), "success")
    return Button("🔁 " + _("Rematch"), PlayRung(character=rung.character, again=True), "success")
