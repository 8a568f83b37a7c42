"""The table of the Bot API's methods but getUpdates, and those that have no other module."""

import re
from collections.abc import Callable
from hashlib import sha256

from bot.sandbox import access, inline, limits, links, messages, payments, wire
from bot.sandbox.errors import bad_request
from bot.sandbox.model import Answer, File, Json
from bot.sandbox.params import Params
from bot.sandbox.telegram import Telegram
from bot.sandbox.webhook import Target

COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
LANGUAGE_CODE = re.compile(r"([a-z]{2})?")
CHAT_ACTION = re.compile(
    r"typing|choose_sticker|find_location|upload_(photo|document)"
    r"|(record|upload)_(video|voice|video_note)"
)


def get_me(telegram: Telegram, params: Params) -> Json:
    return telegram.me | {
        "can_join_groups": True,
        "can_read_all_group_messages": not telegram.privacy_mode,
        "supports_inline_queries": telegram.inline_mode,
        "has_main_web_app": telegram.main_web_app is not None,
    }


def set_webhook(telegram: Telegram, params: Params) -> None:
    target = Target(params.url, params.secret_token, params.max_connections) if params.url else None
    if params.allowed_updates is not None:
        telegram.updates.allowed = params.allowed_updates
    delete_webhook(telegram, params)
    telegram.webhook.point_at(target)


def delete_webhook(telegram: Telegram, params: Params) -> None:
    telegram.webhook.point_at(None)
    if params.drop_pending_updates:
        telegram.updates.clear()


def get_webhook_info(telegram: Telegram, params: Params) -> Json:
    target = telegram.webhook.target
    return telegram.webhook.last_error | {
        "url": target.url if target else "",
        "has_custom_certificate": False,
        "pending_update_count": telegram.updates.pending,
    }


def send_chat_action(telegram: Telegram, params: Params) -> None:
    access.writable_chat(telegram, params)
    if not CHAT_ACTION.fullmatch(params.action):
        raise bad_request("wrong parameter action in request")


def answer_callback_query(telegram: Telegram, params: Params) -> None:
    if limits.utf16_length(params.text) > limits.TOAST_LENGTH:
        raise bad_request("MESSAGE_TOO_LONG")
    if params.url and not links.start_payload(params.url, telegram.username):
        raise bad_request("URL_INVALID")
    answer = Answer(params.text, params.show_alert, params.url)
    telegram.taps.answer(params.callback_query_id, answer)


def set_my_commands(telegram: Telegram, params: Params) -> None:
    if params.scope.type.startswith("chat"):
        access.known_chat(telegram, params.scope.chat_id)
    if not LANGUAGE_CODE.fullmatch(params.language_code):
        raise bad_request("invalid language code specified")
    if len(params.commands) > limits.COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in params.commands:
        if not COMMAND_NAME.fullmatch(command.command):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(command.description.strip()) <= limits.COMMAND_DESCRIPTION_LENGTH:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    menu = [command.model_dump() for command in params.commands]
    telegram.commands[params.scope.name, params.language_code] = menu


def set_chat_menu_button(telegram: Telegram, params: Params) -> None:
    chat_id, button = _menu_owner(telegram, params), params.menu_button
    if button.type == "web_app":
        if not (button.text and button.web_app):
            raise bad_request("can't parse menu button: it needs text and web_app")
        links.check_web_app(button.web_app.url, "menu button")
    if button.type == "default":
        telegram.menu_buttons.pop(chat_id, None)
    else:
        telegram.menu_buttons[chat_id] = button.model_dump(exclude_none=True)


def get_chat_menu_button(telegram: Telegram, params: Params) -> Json:
    return telegram.menu_button(_menu_owner(telegram, params))


def _menu_owner(telegram: Telegram, params: Params) -> int | None:
    if params.chat_id is None:
        return None
    chat = access.known_chat(telegram, params.chat_id)
    if not chat.private:
        raise bad_request("invalid chat_id specified")
    return chat.id


def get_chat_administrators(telegram: Telegram, params: Params) -> list[Json]:
    chat = access.current_chat(telegram, params.chat_id)
    if chat.private:
        raise bad_request("there are no administrators in the private chat")
    return [wire.member(chat, telegram.users[user_id]) for user_id in sorted(chat.visible_admins)]


def get_chat_member(telegram: Telegram, params: Params) -> Json:
    chat = access.current_chat(telegram, params.chat_id)
    if params.user_id == telegram.me["id"]:
        return wire.bot_member(chat.bot_status, telegram.me)
    if params.user_id not in telegram.users:
        raise bad_request("invalid user_id specified")
    if chat.members_hidden:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return wire.member(chat, telegram.users[params.user_id])


def get_user_profile_photos(telegram: Telegram, params: Params) -> Json:
    if not (user := telegram.users.get(params.user_id)):
        raise bad_request("user not found")
    if not user.photo:
        return {"total_count": 0, "photos": []}
    name = sha256(user.photo).hexdigest()[:16]
    telegram.files[name] = File(f"{name}.jpg", user.photo)
    size = {"file_id": name, "file_unique_id": name, "width": 160, "height": 160}
    return {"total_count": 1, "photos": [[size]]}


def get_file(telegram: Telegram, params: Params) -> Json:
    if params.file_id not in telegram.files:
        raise bad_request("invalid file_id")
    return dict.fromkeys(("file_id", "file_unique_id", "file_path"), params.file_id)


# A method that returns None answers True.
METHODS: dict[str, Callable[[Telegram, Params], object]] = {
    "answerCallbackQuery": answer_callback_query,
    "answerInlineQuery": inline.answer_inline_query,
    "answerPreCheckoutQuery": payments.answer_pre_checkout_query,
    "createInvoiceLink": payments.create_invoice_link,
    "deleteMessage": messages.delete_message,
    "deleteWebhook": delete_webhook,
    "editMessageCaption": messages.edit_message_caption,
    "editMessageMedia": messages.edit_message_media,
    "editMessageReplyMarkup": messages.edit_message_reply_markup,
    "editMessageText": messages.edit_message_text,
    "getChatAdministrators": get_chat_administrators,
    "getChatMember": get_chat_member,
    "getChatMenuButton": get_chat_menu_button,
    "getFile": get_file,
    "getMe": get_me,
    "getStarTransactions": payments.get_star_transactions,
    "getUserProfilePhotos": get_user_profile_photos,
    "getWebhookInfo": get_webhook_info,
    "refundStarPayment": payments.refund_star_payment,
    "sendChatAction": send_chat_action,
    "sendDocument": messages.send_document,
    "sendInvoice": payments.send_invoice,
    "sendMessage": messages.send_message,
    "sendPhoto": messages.send_photo,
    "setChatMenuButton": set_chat_menu_button,
    "setMyCommands": set_my_commands,
    "setWebhook": set_webhook,
}
