"""The page in a browser, with the test in the part of the bot."""

import time
from io import BytesIO

import pytest
from aiogram.types import BufferedInputFile, InputMediaPhoto
from PIL import Image
from playwright.async_api import expect

from tests.bot.sandbox.browser import PHONE, Tab, say, tap

MARKUP = "<img src=x><b>Eve</b>"


@pytest.fixture
async def tab(address, browser):
    tab = await Tab.open(browser, address)
    yield tab
    assert not tab.faults


@pytest.fixture
def hear(telegram, fetch):
    async def hear():
        await telegram.until(lambda: telegram.updates.pending, 30)
        return (await fetch())[-1].event

    return hear


def keyboard(*buttons):
    return {"inline_keyboard": [list(buttons)]}


def picture(width):
    file = BytesIO()
    Image.new("RGB", (width, 10)).save(file, "PNG")
    return BufferedInputFile(file.getvalue(), "table.png")


async def test_markup_by_the_bot_is_drawn_and_by_people_stays_text(tab, bot, room):
    soon = f'<tg-time unix="{round(time.time()) + 3 * 3600}" format="r">later</tg-time>'
    await bot.send_message(room.admin.id, f"🃏 <b>a <i>&lt;u&gt;</i></b> {soon}")
    await expect(tab.private.locator(".text b > i")).to_have_text("<u>")
    await expect(tab.private.locator("time")).to_contain_text("in 3 hr")

    await tap(tab.page, "Add a person")
    await tab.dialog.get_by_label("Name").fill(MARKUP)
    await tab.dialog.get_by_label("Language").select_option("es")
    await tap(tab.dialog, "Add")
    await expect(tab.page.locator("#language")).to_have_value("es")
    await say(tab.group, MARKUP)
    await tab.become("Ann")
    await expect(tab.group.locator(".sender")).to_have_text(MARKUP)
    await expect(tab.group.locator(".text")).to_contain_text(MARKUP)


async def test_times_and_dates_are_in_the_viewers_language(tab, bot, room):
    soon = f'<tg-time unix="{round(time.time()) + 3 * 3600}" format="r">later</tg-time>'
    date = '<tg-time unix="1750000000" format="D">in June</tg-time>'
    await bot.send_message(room.group.id, f"{soon} {date}")
    times = tab.group.locator("time")
    await expect(times).to_contain_text(["in 3 hr", "June"])
    await tab.page.locator("#language").select_option("ru")
    await expect(times).to_contain_text(["через 3 ч", "июня"])
    await tab.become("Boris")
    await expect(times).to_contain_text(["in 3 hr", "June"])


async def test_commands_and_replies_reach_the_bot(tab, bot, room, hear):
    menu = [{"command": name, "description": name.title()} for name in ("go", "help")]
    await bot.set_my_commands(menu)
    await tab.group.get_by_role("textbox").press_sequentially("/h")
    await expect(tab.group.locator(".commands b")).to_have_text(["/help"])
    await tap(tab.group, "/help")
    assert (await hear()).text == "/help@durak_bot"

    sent = await bot.send_message(room.group.id, "Read the /rules.")
    await tab.group.get_by_role("link", name="/rules").click()
    assert (await hear()).text == "/rules"

    await tap(tab.group.get_by_role("article").filter(has_text="Read the"), "Reply")
    await say(tab.group, "Done")
    assert (await hear()).reply_to_message.message_id == sent.message_id
    await expect(tab.group.locator(".own .quote")).to_contain_text("Read the /rules.")


async def test_on_a_phone_a_tap_brings_a_toast_an_alert_or_the_other_chat(tab, bot, room, hear):
    await tab.page.set_viewport_size(PHONE)
    join = {"text": "Join", "callback_data": "join", "style": "success"}
    await bot.send_message(room.group.id, "Lobby", reply_markup=keyboard(join))
    await expect(tab.page.locator("#group-tab .badge")).to_have_text("1")
    await tap(tab.page, "Card night")
    await expect(tab.group.get_by_role("button", name="Join")).to_have_class("success")

    await tap(tab.group, "Join")
    await (await hear()).answer("Wait")
    await expect(tab.group.get_by_role("status")).to_have_text("Wait")

    await tap(tab.group, "Join")
    await (await hear()).answer("Full", show_alert=True)
    await expect(tab.dialog).to_contain_text("Full")
    await tap(tab.dialog, "OK")

    await tap(tab.group, "Join")
    await (await hear()).answer(url="t.me/durak_bot?start=seat")
    assert (await hear()).text == "/start seat"
    await expect(tab.private).to_be_visible()
    await expect(tab.group).to_be_hidden()


async def test_a_photo_follows_its_edits_and_a_file_downloads(tab, bot, room):
    photo = tab.group.get_by_alt_text("Photo")
    sent = await bot.send_photo(room.group.id, picture(20))
    await expect(photo).to_have_js_property("naturalWidth", 20)
    await sent.edit_media(InputMediaPhoto(media=picture(30)))
    await expect(photo).to_have_js_property("naturalWidth", 30)
    await sent.delete()
    await expect(photo).to_have_count(0)

    await bot.send_document(room.admin.id, BufferedInputFile(b"deck=24", "game.txt"))
    async with tab.page.expect_download() as started:
        await tab.private.get_by_role("link", name="game.txt").click()
    download = await started.value
    assert download.suggested_filename == "game.txt"
    assert (await download.path()).read_bytes() == b"deck=24"


async def test_an_invoice_is_declined_then_paid_then_refunded(tab, bot, room, hear):
    async def check_out():
        await tap(tab.private, "Pay")
        await tap(tab.dialog, "Confirm and pay")
        return await hear()

    prices = [{"label": "Coins", "amount": 50}]
    await bot.send_invoice(room.admin.id, "Coins", "For the shop", "coins", "XTR", prices)
    await (await check_out()).answer(ok=False, error_message="Sold out")
    await expect(tab.dialog).to_contain_text("Sold out")
    await tap(tab.dialog, "OK")

    await (await check_out()).answer(ok=True)
    charge_id = (await hear()).successful_payment.telegram_payment_charge_id
    await tap(tab.private, "Receipt")
    await tap(tab.dialog, "Refund")
    assert (await hear()).refunded_payment.telegram_payment_charge_id == charge_id
    await expect(tab.private).to_contain_text("refunded ⭐50")
