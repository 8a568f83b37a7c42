"""The floor: a bare aiogram bot that makes a move's calls, with no game and no database.

Arguments: a file with a hand's HTML, and how many edits a tap causes on average.
"""

import asyncio
import os
import sys
from itertools import count
from pathlib import Path

from aiogram import Bot, Dispatcher
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

HAND, EDITS = Path(sys.argv[1]).read_text(encoding="utf-8"), float(sys.argv[2])
dispatcher, hands, edits, taps = Dispatcher(disable_fsm=True), [], count(), count()


def hand():
    number = next(edits)
    rows = [
        [InlineKeyboardButton(text="10♠", callback_data=f"c:{number}:{i}:10S:0") for i in range(n)]
        for n in (6, 3)
    ]
    return {"text": f"{HAND} {number}", "reply_markup": InlineKeyboardMarkup(inline_keyboard=rows)}


@dispatcher.message()
async def start(message):
    hands.append(await message.answer(**hand()))


@dispatcher.callback_query()
async def tap(query):
    number = next(taps)
    # The others' edits go round all chats, so that none of them meets a flood limit.
    others = range(int(number * (EDITS - 1)), int((number + 1) * (EDITS - 1)))
    await query.answer()
    for message in (query.message, *(hands[i % len(hands)] for i in others)):
        await message.edit_text(**hand())


async def main():
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["BOT_API_URL"]))
    bot = Bot(os.environ["BOT_TOKEN"], session, DefaultBotProperties(parse_mode="HTML"))
    await bot.set_my_commands([])  # by this the stage knows that a bot is up
    await dispatcher.start_polling(bot)


asyncio.run(main())
