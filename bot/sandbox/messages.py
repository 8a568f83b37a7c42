"""The methods that send, edit and delete messages."""

import time
from dataclasses import replace

from bot.sandbox import access, formatting, keyboards, limits, wire
from bot.sandbox.errors import bad_request
from bot.sandbox.model import Chat, Content, File, Json, Message
from bot.sandbox.params import Params
from bot.sandbox.telegram import Telegram

NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)


def send_message(telegram: Telegram, params: Params) -> Json:
    chat = access.writable_chat(telegram, params)
    return send(telegram, chat, text_content(params.text, params.parse_mode), params)


def send_photo(telegram: Telegram, params: Params) -> Json:
    chat = access.writable_chat(telegram, params, "photos")
    caption = _caption(params.caption, params.parse_mode)
    return send(telegram, chat, _with_file(telegram, caption, "photo", params.photo), params)


def send_document(telegram: Telegram, params: Params) -> Json:
    chat = access.writable_chat(telegram, params, "documents")
    caption = _caption(params.caption, params.parse_mode)
    return send(telegram, chat, _with_file(telegram, caption, "document", params.document), params)


def edit_message_text(telegram: Telegram, params: Params) -> Json:
    message = access.editable_message(telegram, params)
    if message.content.has_media:
        raise bad_request("there is no text in the message to edit")
    return _edit(telegram, message, text_content(params.text, params.parse_mode), params)


def edit_message_caption(telegram: Telegram, params: Params) -> Json:
    message = access.editable_message(telegram, params)
    if not message.content.has_media:
        raise bad_request("there is no caption in the message to edit")
    caption = _caption(params.caption, params.parse_mode)
    content = replace(caption, photo=message.photo, document=message.document)
    return _edit(telegram, message, content, params)


def edit_message_media(telegram: Telegram, params: Params) -> Json:
    """This can turn a text into a photo, but nothing turns a photo back into a text."""
    message = access.editable_message(telegram, params)
    if not (media := params.media):
        raise bad_request('parameter "media" is required')
    access.check_rights(message.chat, f"{media.type}s")
    caption = _caption(media.caption, media.parse_mode)
    return _edit(telegram, message, _with_file(telegram, caption, media.type, media.media), params)


def edit_message_reply_markup(telegram: Telegram, params: Params) -> Json:
    message = access.editable_message(telegram, params)
    return _edit(telegram, message, message.content, params)


def delete_message(telegram: Telegram, params: Params) -> None:
    message = access.existing_message(telegram, params, "delete")
    # The bot is never an admin, so in a group it can delete only its own.
    foreign = message.sender is not None and not message.chat.private
    if foreign or time.time() - message.date > limits.DELETE_SECONDS:
        raise bad_request("message can't be deleted")
    telegram.delete(message)


def send(telegram: Telegram, chat: Chat, content: Content, params: Params) -> Json:
    content = _with_keyboard(chat, content, params)
    reply_to = access.replied_message(chat, params)
    topic = params.message_thread_id or (reply_to.topic if reply_to else None)
    access.check_topic(chat, topic)
    telegram.flood.spend(chat)
    silent = params.disable_notification
    message = chat.post(None, content, topic=topic, reply_to=reply_to, silent=silent)
    return wire.message(message, telegram.me)


def _edit(telegram: Telegram, message: Message, content: Content, params: Params) -> Json:
    """Every edit replaces the keyboard, so one that names none removes it."""
    content = _with_keyboard(message.chat, content, params)
    if content.invoice != message.invoice:
        raise bad_request("message can't be edited")
    if content == message.content:
        raise bad_request(NOT_MODIFIED)
    telegram.flood.spend(message.chat)
    message.edit(content)
    return wire.message(message, telegram.me)


def _with_keyboard(chat: Chat, content: Content, params: Params) -> Content:
    for_invoice = content.invoice is not None
    buttons = keyboards.parse(params.reply_markup, for_invoice=for_invoice, private=chat.private)
    return replace(content, buttons=buttons)


def text_content(source: str, parse_mode: str | None) -> Content:
    content = formatting.parse(source, parse_mode)
    if not content.text:
        raise bad_request("message text is empty")
    if limits.utf16_length(content.text) > limits.TEXT_LENGTH:
        raise bad_request("message is too long")
    return content


def _caption(source: str, parse_mode: str | None) -> Content:
    content = formatting.parse(source, parse_mode)
    if limits.utf16_length(content.text) > limits.CAPTION_LENGTH:
        raise bad_request("message caption is too long")
    return content


def _with_file(telegram: Telegram, caption: Content, kind: str, source: File | str) -> Content:
    if not source:
        raise bad_request(f"there is no {kind} in the request")
    file = telegram.files.get(source) if isinstance(source, str) else source
    if file is None:
        raise bad_request("wrong file identifier/HTTP URL specified")
    if not file.data:
        raise bad_request("file must be non-empty")
    if len(file.data) > (limits.PHOTO_BYTES if kind == "photo" else limits.DOCUMENT_BYTES):
        raise bad_request(f"file is too big for a {kind}")
    telegram.files[wire.file_id(file.data)] = file
    return replace(caption, photo=file.data) if kind == "photo" else replace(caption, document=file)
