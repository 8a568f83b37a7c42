"""The model as the Bot API's JSON objects."""

import hashlib
import time

from aiogram.types import ChatAdministratorRights, ChatPermissions

from bot.sandbox.model import BotStatus, Chat, Content, Invoice, Json, Message, User

ANONYMOUS_ADMIN = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
# A group's channel has the group's id plus this.
CHANNEL_IDS = -(10**11)
STICKER = {
    "file_id": "sticker",
    "file_unique_id": "sticker",
    "type": "regular",
    "width": 512,
    "height": 512,
    "is_animated": False,
    "is_video": False,
}
ADMIN_RIGHTS = [
    name
    for name, field in ChatAdministratorRights.model_fields.items()
    if name.startswith("can_") and field.is_required()
]


def user(person: User) -> Json:
    fields = {"id": person.id, "is_bot": person.is_bot, "first_name": person.name}
    return fields | _present(language_code=person.language)


def chat(place: Chat) -> Json:
    if place.private:
        return {"id": place.id, "type": place.type, "first_name": place.title}
    return _present(id=place.id, type=place.type, title=place.title, is_forum=place.forum)


def message(post: Message, bot: Json, *, nested: bool = False) -> Json:
    """A message. Telegram quotes the one it replies to, but only one level deep."""
    opening = post.chat.topics[post.topic].opening if post.topic else None
    quoted = post.reply_to or (opening if opening is not post else None)
    sender = user(post.sender) if post.sender else bot
    fields = _present(
        message_id=post.id,
        date=post.date,
        edit_date=post.edit_date,
        chat=_home(post),
        sender_chat=post.anonymous and chat(post.chat),
        message_thread_id=_thread(post),
        via_bot=post.via_bot and bot,
        is_topic_message=post.topic is not None,
        reply_to_message=quoted and not nested and message(quoted, bot, nested=True),
        **{"from": ANONYMOUS_ADMIN if post.anonymous else sender},
        **_content(post.content),
    )
    return fields | (_forward(post) if post.from_channel else {}) | post.service


def callback_query(query_id: str, tapper: User, post: Message, data: str, bot: Json) -> Json:
    inaccessible = {"message_id": post.id, "chat": _home(post), "date": 0}
    query = {"id": query_id, "from": user(tapper), "chat_instance": str(post.chat_id), "data": data}
    if post.via_bot:  # the bot may not be in that chat, so it gets only a handle
        return query | {"inline_message_id": f"{post.chat_id}-{post.id}"}
    return query | {"message": inaccessible if post.deleted else message(post, bot)}


def inline_query(query_id: str, asker: User, place: Chat, text: str) -> Json:
    kind = "sender" if place is asker.chat else place.type
    return {"id": query_id, "from": user(asker), "query": text, "offset": "", "chat_type": kind}


def status_change(place: Chat, by: User, old: BotStatus, bot: Json) -> Json:
    return {
        "chat": chat(place),
        "from": user(by),
        "date": int(time.time()),
        "old_chat_member": bot_member(old, bot),
        "new_chat_member": bot_member(place.bot_status, bot),
    }


def member(place: Chat, person: User) -> Json:
    about: Json = {"user": user(person)}
    if person.id in place.banned:
        return about | {"status": "kicked", "until_date": 0}
    if person.id not in place.visible_admins:
        return about | {"status": "member" if person in place.members else "left"}
    about["is_anonymous"] = False
    if person.id == place.creator_id:
        return about | {"status": "creator"}
    rights = dict.fromkeys(ADMIN_RIGHTS, True)
    return about | {"status": "administrator", "can_be_edited": False} | rights


def bot_member(status: BotStatus, bot: Json) -> Json:
    member: Json = {"status": status, "user": bot}
    if status in ("restricted", "kicked"):
        member["until_date"] = 0
    if status == "restricted":
        member |= dict.fromkeys(ChatPermissions.model_fields, False) | {"is_member": True}
    return member


def file_id(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()


def _home(post: Message) -> Json:
    """A message from before an upgrade stays in the old group."""
    if post.chat_id == post.chat.id:
        return chat(post.chat)
    return {"id": post.chat_id, "type": "group", "title": post.chat.title}


def _thread(post: Message) -> int | None:
    """In a supergroup without topics, a chain of replies is a thread named after its root."""
    return post.topic if post.chat.forum or post.chat.type != "supergroup" else post.thread


def _forward(post: Message) -> Json:
    channel = {"id": post.chat_id + CHANNEL_IDS, "type": "channel", "title": post.chat.title}
    origin = {"type": "channel", "chat": channel, "message_id": post.id, "date": post.date}
    return {"is_automatic_forward": True, "sender_chat": channel, "forward_origin": origin}


def _content(content: Content) -> Json:
    rows = [[button.raw for button in row] for row in content.buttons]
    fields: Json = {"reply_markup": rows and {"inline_keyboard": rows}}
    if content.sticker:
        return {"sticker": STICKER}
    if content.invoice:
        return fields | {"invoice": _invoice(content.invoice)}
    if content.photo:
        # Pictures are never decoded, so the size is nominal.
        fields["photo"] = [_file(content.photo) | {"width": 1, "height": 1}]
    if content.document:
        fields["document"] = _file(content.document.data) | {"file_name": content.document.name}
    if content.has_media:
        return fields | {"caption": content.text, "caption_entities": content.entities}
    return fields | {"text": content.text, "entities": content.entities}


def _invoice(invoice: Invoice) -> Json:
    return {
        "title": invoice.title,
        "description": invoice.description,
        "start_parameter": invoice.start_parameter,
        "currency": "XTR",
        "total_amount": invoice.stars,
    }


def _file(data: bytes) -> Json:
    name = file_id(data)
    return {"file_id": name, "file_unique_id": name, "file_size": len(data)}


def _present(**fields: object) -> Json:
    """Telegram leaves out what is empty or false."""
    return {name: value for name, value in fields.items() if value}
