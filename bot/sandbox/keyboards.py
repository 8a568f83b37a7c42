"""Inline keyboards, checked button by button."""

from bot.sandbox import limits, links
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.model import Button
from bot.sandbox.params import ButtonParams, KeyboardParams

STYLES = (None, "primary", "success", "danger")
ACTIONS = {
    "callback_data",
    "callback_game",
    "copy_text",
    "disabled",
    "login_url",
    "pay",
    "switch_inline_query",
    "switch_inline_query_chosen_chat",
    "switch_inline_query_current_chat",
    "url",
    "web_app",
}


def parse(markup: KeyboardParams | None, *, for_invoice: bool, private: bool) -> list[list[Button]]:
    rows = markup.inline_keyboard if markup else []
    if any(len(row) > limits.BUTTONS_IN_ROW for row in rows):
        raise bad_request("too many buttons in a row of the reply markup")
    if sum(map(len, rows)) > limits.BUTTONS_IN_ALL:
        raise bad_request("reply markup is too long")
    paying = [bool(button.pay) for row in rows for button in row]
    if paying and (paying[0] != for_invoice or any(paying[1:])):
        raise bad_request("a Pay button must be the first button of an invoice, and only that")
    if not private and any(button.web_app for row in rows for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")
    return [[_button(button) for button in row] for row in rows if row]


def _button(button: ButtonParams) -> Button:
    raw = button.model_dump(exclude_none=True)
    actions = ACTIONS & raw.keys()
    data = button.callback_data
    if not button.text.strip():
        raise _refusal("Button text must be non-empty")
    if not actions:
        raise _refusal("Text buttons are unallowed in the inline keyboard")
    if len(actions) > 1:
        raise _refusal("Exactly one action must be specified")
    if button.style not in STYLES:
        raise _refusal("Invalid button style specified")
    if data is not None and not 1 <= len(data.encode()) <= limits.CALLBACK_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url is not None and not links.is_valid(button.url):
        raise bad_request("BUTTON_URL_INVALID")
    web_app = button.web_app.url if button.web_app else None
    if web_app is not None:
        links.check_web_app(web_app, "inline keyboard button")
    return Button(button.text, data, button.url, button.style, bool(button.pay), web_app, raw)


def _refusal(reason: str) -> ApiError:
    return bad_request(f"can't parse inline keyboard button: {reason}")
