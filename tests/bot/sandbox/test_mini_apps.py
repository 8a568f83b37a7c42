import time

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    MenuButtonCommands,
    MenuButtonWebApp,
    WebAppInfo,
)
from aiogram.utils.web_app import check_webapp_signature, safe_parse_webapp_init_data

APP = "https://durak.example/table"


def keyboard(url=APP):
    button = InlineKeyboardButton(text="Table", web_app=WebAppInfo(url=url))
    return InlineKeyboardMarkup(inline_keyboard=[[button]])


def menu(url=APP):
    return MenuButtonWebApp(text="Table", web_app=WebAppInfo(url=url))


@pytest.mark.parametrize("app", [APP, "http://127.0.0.1:8082/", "http://localhost/"])
async def test_a_button_in_private_opens_an_app_on_https_or_on_loopback(bot, ann, app):
    sent = await bot.send_message(ann.id, "hand", reply_markup=keyboard(app))
    assert sent.reply_markup.inline_keyboard[0][0].web_app.url == app
    assert ann.chat.messages[sent.message_id].buttons[0][0].web_app == app


@pytest.mark.parametrize("app", ["http://durak.example/", "tg://localhost", "table", ""])
async def test_no_button_opens_an_app_anywhere_else(bot, ann, app):
    with pytest.raises(TelegramBadRequest, match="Only HTTPS links"):
        await bot.send_message(ann.id, "hand", reply_markup=keyboard(app))
    with pytest.raises(TelegramBadRequest, match="Only HTTPS links"):
        await bot.set_chat_menu_button(menu_button=menu(app))


async def test_a_group_gets_no_app_button_of_any_kind(bot, group, post):
    with pytest.raises(TelegramBadRequest, match="BUTTON_TYPE_INVALID"):
        await bot.send_message(group.id, "table", reply_markup=keyboard())
    with pytest.raises(TelegramBadRequest, match="BUTTON_TYPE_INVALID"):
        await bot.edit_message_reply_markup(
            chat_id=group.id, message_id=post.id, reply_markup=keyboard()
        )
    with pytest.raises(TelegramBadRequest, match="invalid chat_id"):
        await bot.set_chat_menu_button(group.id, menu())


async def test_a_chats_own_menu_button_hides_the_common_one_until_it_is_reset(bot, ann):
    assert (await bot.get_chat_menu_button(ann.id)).type == "commands"
    await bot.set_chat_menu_button(menu_button=menu())
    await bot.set_chat_menu_button(ann.id, MenuButtonCommands())
    assert (await bot.get_chat_menu_button()).web_app.url == APP
    assert (await bot.get_chat_menu_button(ann.id)).type == "commands"
    await bot.set_chat_menu_button(ann.id)
    assert (await bot.get_chat_menu_button(ann.id)).web_app.url == APP


@pytest.mark.parametrize("options", [{}, {"main_web_app": APP}])
async def test_the_bot_is_told_whether_it_has_a_main_app(bot, options):
    assert (await bot.get_me()).has_main_web_app is bool(options)


def test_launch_data_names_the_person_and_only_this_bot_can_check_it(telegram):
    name = 'Аня & "Co" = 100% + 🃏'
    user = telegram.add_user(name, "ru")
    signed = telegram.init_data(user, start_param="t_1")
    data = safe_parse_webapp_init_data(telegram.token, signed)
    assert (data.user.id, data.user.first_name, data.user.language_code) == (user.id, name, "ru")
    assert data.start_param == "t_1"
    assert data.auth_date.timestamp() == pytest.approx(time.time(), abs=600)
    assert not check_webapp_signature("123456:OTHER", signed)
    assert not check_webapp_signature(telegram.token, signed.replace("t_1", "t_2"))


def test_launch_data_can_be_dated_in_the_past(telegram, ann):
    data = safe_parse_webapp_init_data(telegram.token, telegram.init_data(ann, auth_date=1000))
    assert (data.auth_date.timestamp(), data.start_param) == (1000, None)


async def test_a_stranger_in_the_app_is_unreachable_until_they_allow_writing(telegram, bot, fetch):
    def allowed():
        data = safe_parse_webapp_init_data(telegram.token, telegram.init_data(bob))
        return data.user.allows_write_to_pm

    bob = telegram.add_user("Bob")
    assert allowed() is None
    with pytest.raises(TelegramForbiddenError):
        await bot.send_message(bob.id, "hand")
    telegram.allow_writing(bob)
    [update] = await fetch()
    assert update.message.write_access_allowed.from_request
    assert allowed()
    assert await bot.send_message(bob.id, "hand")
    telegram.block(bob)
    assert allowed() is None
