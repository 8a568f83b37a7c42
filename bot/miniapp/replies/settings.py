"""The player's settings, and the pages that are only text."""

from typing_extensions import TypedDict

from bot.core.people.settings import Switch
from bot.locales import COURTS, LANGUAGES, OWN_COURTS
from bot.miniapp.replies.asker import Asker, Labelled
from bot.miniapp.wording import without_commands
from bot.wording import privacy
from bot.wording.rules import RULES


class Settings(TypedDict):
    on: list[Switch]
    language: str | None
    """Null if it follows Telegram's."""
    languages: list[Labelled]
    courts: tuple[str, str] | None
    """The English letters and the language's own, if it has any."""
    deletion: list[str]
    """What deleting the account costs."""


class Paragraph(TypedDict):
    heading: str
    text: str


def languages() -> list[Labelled]:
    return [{"value": code, "label": name} for code, name in LANGUAGES.items()]


async def settings(asker: Asker) -> Settings:
    _, preferences = asker.locale, asker.viewer.preferences
    return {
        "on": [switch for switch in Switch if getattr(preferences, switch)],
        "language": preferences.language,
        "languages": languages(),
        "courts": (COURTS, OWN_COURTS[_.code]) if _.code in OWN_COURTS else None,
        "deletion": privacy.what_deletion_costs(_),
    }


async def text(asker: Asker, subject: str) -> list[Paragraph]:
    _, config = asker.locale, asker.core.infra.settings
    if subject == "rules":
        return [{"heading": _(heading), "text": _(rule)} for heading, rule in RULES.items()]
    if subject == "terms":
        terms = filter(None, (without_commands(_(each)) for each in privacy.TERMS))
        lines = [*terms, *([privacy.payment_help(_, asker.viewer)] if config.payments else [])]
    else:
        lines = privacy.privacy_policy(_, config.backup_lifetime)
    lines.append(privacy.contact_line(_, config.operator_contact))
    return [{"heading": "", "text": line} for line in lines]
