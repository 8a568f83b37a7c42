"""What one person's client shows, as the JSON that the page draws."""

import re
from dataclasses import dataclass

from bot.sandbox import wire
from bot.sandbox.model import Chat, Content, Json, Message, User
from bot.sandbox.page.forms import LANGUAGES
from bot.sandbox.page.room import Room

HISTORY = 200
START = re.compile(r"(/start(@\w+)?) ")


@dataclass(frozen=True)
class View:
    room: Room
    viewer: User

    def draw(self) -> Json:
        """The viewer's chats. Of other people, only what the account switcher shows."""
        chats = self.room.chats_of(self.viewer)
        return {
            "me": self._person(self.viewer),
            "people": [self._person(person) for person in self.room.people],
            "nextName": self.room.next_name,
            "languages": LANGUAGES,
            "bot": self.room.telegram.username,
            "mainApp": self.room.telegram.main_web_app,
            "chats": {side: self._chat(side, chat) for side, chat in chats.items()},
        }

    def _person(self, person: User) -> Json:
        return self._sender(person) | {
            "language": person.language,
            "unread": self.room.unread(person, person.chat),
            "reachable": person.chat.has_bot,
        }

    def _sender(self, sender: User | None) -> Json:
        if sender is None:
            return {"number": 0, "name": self.room.telegram.me["first_name"]}
        return {"number": self.room.number_of(sender), "name": sender.name}

    def _chat(self, side: str, chat: Chat) -> Json:
        messages = list(chat.messages.values())[-HISTORY:]
        return {
            "title": self._sender(None)["name"] if chat.private else chat.title,
            "subtitle": "bot" if chat.private else f"{len(chat.members) + 1} members",
            # A client offers Start in any empty chat with a bot.
            "started": chat.has_bot and bool(messages),
            "menuButton": self.room.telegram.menu_button(chat.id) if chat.private else {},
            "unread": self.room.unread(self.viewer, chat),
            "commands": self.room.commands(self.viewer, chat),
            "messages": [self._message(side, message) for message in messages],
        }

    def _message(self, side: str, message: Message) -> Json:
        if message.service:
            return {"id": message.id} | self._service(message.service, message.sender)
        address = f"/people/{self.room.number_of(self.viewer)}/{side}/{message.id}/file"
        return {
            "id": message.id,
            "sender": self._sender(message.sender),
            "own": message.sender is self.viewer,
            "via": self.room.telegram.username if message.via_bot else None,
            "date": message.date,
            "quote": self._quote(message.reply_to),
            "text": _words(message),
            "entities": message.content.entities,
            "buttons": [[button.raw for button in row] for row in message.buttons],
        } | _attachment(message.content, address)

    def _quote(self, message: Message | None) -> Json | None:
        if message is None:
            return None
        text = "Deleted message" if message.deleted else _words(message)
        return {"id": message.id, "sender": self._sender(message.sender), "text": text}

    def _service(self, service: Json, sender: User | None) -> Json:
        name = self._sender(sender)["name"]
        match service:
            case {"new_chat_members": [{"is_bot": True, "first_name": bot}]}:
                return {"notice": f"{name} added {bot}"}
            case {"new_chat_members": _}:
                return {"notice": f"{name} joined the group"}
            case {"successful_payment": {"telegram_payment_charge_id": charge_id}}:
                return self._receipt(charge_id)
            case {"write_access_allowed": _}:
                return {"notice": "You allowed this bot to message you"}
            case {"refunded_payment": {"total_amount": stars}}:
                return {"notice": f"{name} refunded ⭐{stars}"}
        return {"notice": ", ".join(service).replace("_", " ")}

    def _receipt(self, charge_id: str) -> Json:
        charge = self.room.telegram.stars.charges[charge_id]
        return {
            "notice": f"You paid ⭐{charge.invoice.stars} for {charge.invoice.title}",
            "receipt": {"charge": charge.id, "refunded": charge.refunded},
        }


def _words(message: Message) -> str:
    """Clients hide a deep link's payload."""
    start = START.match(message.text) if message.sender else None
    return start[1] if start else message.text


def _attachment(content: Content, address: str) -> Json:
    if content.photo:
        # A new picture gets a new address, or the browser would not fetch it.
        return {"photo": f"{address}?{wire.file_id(content.photo)}"}
    if file := content.document:
        return {"file": {"name": file.name, "size": len(file.data), "url": address}}
    if invoice := content.invoice:
        shown = {"title": invoice.title, "stars": invoice.stars}
        return {"invoice": shown, "text": invoice.description}
    return {}
