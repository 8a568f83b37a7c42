"""Where the bot may look and write, and Telegram's words when it may not."""

from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.model import Chat, Message
from bot.sandbox.params import Params
from bot.sandbox.telegram import Telegram


def known_chat(telegram: Telegram, chat_id: int | str | None) -> Chat:
    if chat_id is None:
        raise bad_request("chat_id is empty")
    chat = telegram.chats.get(chat_id) if isinstance(chat_id, int) else None
    if chat is None or (chat.bot_status == "left" and not chat.private):
        raise bad_request("chat not found")
    return chat


def reachable_chat(telegram: Telegram, chat_id: int | str | None) -> Chat:
    chat = known_chat(telegram, chat_id)
    if chat.has_bot:
        return chat
    if not chat.private:
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    if chat.bot_status == "kicked":
        raise forbidden("bot was blocked by the user")
    raise forbidden("bot can't initiate conversation with a user")


def current_chat(telegram: Telegram, chat_id: int | str | None) -> Chat:
    chat = reachable_chat(telegram, chat_id)
    if chat.id != chat_id:
        reason = "group chat was upgraded to a supergroup chat"
        raise bad_request(reason, migrate_to_chat_id=chat.id)
    return chat


def writable_chat(telegram: Telegram, params: Params, what: str = "text messages") -> Chat:
    chat = current_chat(telegram, params.chat_id)
    check_rights(chat, what)
    check_topic(chat, params.message_thread_id)
    return chat


def check_write_access(chat: Chat) -> None:
    if chat.write_error:
        raise bad_request(chat.write_error)


def check_rights(chat: Chat, what: str) -> None:
    check_write_access(chat)
    if chat.bot_status == "restricted" or (what == "photos" and not chat.photos_allowed):
        raise bad_request(f"not enough rights to send {what} to the chat")


def check_topic(chat: Chat, topic_id: int | None) -> None:
    if not topic_id:
        return
    if topic_id not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics[topic_id].closed:
        raise bad_request("TOPIC_CLOSED")


def replied_message(chat: Chat, params: Params) -> Message | None:
    reply = params.reply_parameters
    if reply is None:
        return None
    message = chat.find(reply.message_id)
    if message is None and not reply.allow_sending_without_reply:
        raise bad_request("message to be replied not found")
    return message


def existing_message(telegram: Telegram, params: Params, verb: str) -> Message:
    """Under an upgraded group's old id it is just not found. Only a send is told the new id."""
    chat = reachable_chat(telegram, params.chat_id)
    message = chat.find(params.message_id)
    if chat.id != params.chat_id or message is None:
        raise bad_request(f"message to {verb} not found")
    return message


def editable_message(telegram: Telegram, params: Params) -> Message:
    message = existing_message(telegram, params, "edit")
    if message.sender is not None or message.service:
        raise bad_request("message can't be edited")
    check_write_access(message.chat)
    return message
