"""Takes a roll call down when it is over. A group's stays until then for the latecomers."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.notices import NoticeSender
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.nights.notice_screens import late_call
from bot.core.chats import Chat
from bot.core.core import Core
from bot.core.messages import MessageKey, SentMessage
from bot.core.nights.notices import RollCall
from engine.table.night import NightStage


class RollCalls(LiveMessages):
    """They are sent as notices, so that none is lost."""

    subject = RollCall.kind

    def __init__(self, queues: ChatQueues, core: Core, notices: NoticeSender) -> None:
        super().__init__(queues, core.infra, core.people)
        self._nights = core.nights.registry
        notices.after_sending(RollCall, self._sent)
        self._nights.watchers.add(lambda night: self.redraw_subject(night.id, Urgency.BULK))

    def _sent(self, notice: RollCall, chat: Chat, sent: SentMessage) -> None:
        self.adopt(MessageKey(notice.night_id, chat, self.subject), sent)

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        night = await self._nights.get(key.subject_id)
        if night.stage is NightStage.RUNNING and key.chat.in_group:
            screen = late_call(sender.locale, await self._nights.snapshot(night.id))
            await self.show(sender, key, screen, night.topic, last=False)
        elif night.stage is not NightStage.CALLING:
            await self.take_down(sender, key)
