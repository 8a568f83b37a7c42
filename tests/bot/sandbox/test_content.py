import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, InlineKeyboardMarkup, InputMediaPhoto

TAP = {"text": "Take", "callback_data": "take"}


def keyboard(*rows):
    return InlineKeyboardMarkup(inline_keyboard=list(rows))


def upload(data):
    return BufferedInputFile(data, "table.png")


async def test_markup_becomes_plain_text_and_entities_in_utf16_units(bot, ann):
    html = ' 🃏<b>A <i>&lt;&#66;&gt;</i></b> <a href="https://t.me/x?a&amp;b">&nbsp;</a>\n'
    sent = await bot.send_message(ann.id, html, disable_notification=True)
    message = ann.chat.messages[sent.message_id]
    assert (message.text, message.html, message.silent) == ("🃏A <B> &nbsp;", html, True)
    assert [(e.type, e.offset, e.length, e.url) for e in sent.entities] == [
        ("bold", 2, 5, None),
        ("italic", 4, 3, None),
        ("text_link", 8, 6, "https://t.me/x?a&b"),
    ]


@pytest.mark.parametrize(
    ("html", "kind"),
    [
        ('<tg-time unix="1700000000" format="r">soon</tg-time>', "date_time"),
        ("<blockquote expandable>log</blockquote>", "expandable_blockquote"),
        ("<span class='tg-spoiler'>ace</span>", "spoiler"),
    ],
)
async def test_tags_with_attributes_are_understood(bot, ann, html, kind):
    sent = await bot.send_message(ann.id, html)
    assert [entity.type for entity in sent.entities] == [kind]


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("я < 7", 'Unsupported start tag "" at byte offset 3'),
        ("a<br>b", 'Unsupported start tag "br"'),
        ("a <b", "Unclosed start tag"),
        ("<b>a", "Can't find end tag"),
        ("<b>a</b", "Unclosed end tag"),
        ("a</b>", "Unexpected end tag"),
        ("<b><i>a</b></i>", "Unmatched end tag"),
        ("<span>a</span>", "tg-spoiler"),
        ("<a>a</a>", "href"),
        ('<tg-time unix="1" format="rt">a</tg-time>', "Invalid date"),
        ("<b> </b>", "text is empty"),
        pytest.param("🃏" * 2049, "message is too long", id="4098 units"),
    ],
)
async def test_bad_text_is_refused(bot, ann, html, reason):
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.send_message(ann.id, html)


async def test_length_is_counted_after_parsing(bot, ann):
    sent = await bot.send_message(ann.id, f"<b>{'&amp;' * 4096}</b>")
    assert len(sent.text) == 4096


@pytest.mark.parametrize("text", ["<b>", "42", "null"])
async def test_without_a_parse_mode_text_stays_as_typed(bot, ann, text):
    assert (await bot.send_message(ann.id, text, parse_mode=None)).text == text


async def test_buttons_are_kept_and_an_edit_without_them_removes_them(bot, post):
    link = {"text": "Join", "url": "https://t.me/durak_bot?start=t_1", "style": "primary"}
    where = {"chat_id": post.chat.id, "message_id": post.id}
    await bot.edit_message_reply_markup(**where, reply_markup=keyboard([TAP, link]))
    [[take, join]] = post.buttons
    assert (take.text, take.data, join.url, join.style) == ("Take", "take", link["url"], "primary")
    await bot.edit_message_text("over", **where)
    assert (post.text, post.buttons, post.edits) == ("over", [], 2)


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[TAP] * 9], "too many buttons"),
        ([[TAP]] * 101, "reply markup is too long"),
        ([[TAP | {"text": " "}]], "non-empty"),
        ([[{"text": "Take"}]], "Text buttons are unallowed"),
        ([[TAP | {"url": "https://t.me/x"}]], "Exactly one action"),
        ([[TAP | {"style": "red"}]], "style"),
        ([[TAP | {"callback_data": ""}]], "BUTTON_DATA_INVALID"),
        ([[TAP | {"callback_data": "я" * 33}]], "BUTTON_DATA_INVALID"),
        ([[{"text": "Go", "url": "nowhere"}]], "BUTTON_URL_INVALID"),
        ([[{"text": "Go", "url": "https://t.me/x?start=a:b"}]], "BUTTON_URL_INVALID"),
        ([[{"text": "Go", "url": "https://t.me/x?start=" + "a" * 65}]], "BUTTON_URL_INVALID"),
    ],
)
async def test_bad_keyboards_are_refused(bot, ann, rows, reason):
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.send_message(ann.id, "hand", reply_markup=keyboard(*rows))


async def test_a_keyboard_at_every_limit_is_accepted(bot, ann):
    button = TAP | {"callback_data": "x" * 64}
    markup = keyboard(*[[button] * 8] * 12, [button] * 4)
    sent = await bot.send_message(ann.id, "hand", reply_markup=markup)
    assert sum(map(len, sent.reply_markup.inline_keyboard)) == 100


async def test_an_edit_that_looks_the_same_is_refused(bot, post):
    with pytest.raises(TelegramBadRequest, match="message is not modified"):
        await bot.edit_message_text("t&#97;ble\n", chat_id=post.chat.id, message_id=post.id)


async def test_a_photo_keeps_its_bytes_through_edits(bot, ann):
    sent = await bot.send_photo(ann.id, upload(b"one"), caption="<b>1</b>")
    message = ann.chat.messages[sent.message_id]
    where = {"chat_id": ann.id, "message_id": message.id}
    await bot.edit_message_caption(caption="2", **where)
    assert (message.photo, message.text) == (b"one", "2")
    await bot.edit_message_media(InputMediaPhoto(media=upload(b"two"), caption="<i>3</i>"), **where)
    assert (message.photo, message.text) == (b"two", "3")
    await bot.edit_message_media(InputMediaPhoto(media=sent.photo[-1].file_id), **where)
    assert (message.photo, message.text) == (b"one", "")


async def test_a_document_keeps_its_name_and_bytes(bot, ann):
    sent = await bot.send_document(ann.id, BufferedInputFile(b"{}", "игра.json"))
    assert ann.chat.messages[sent.message_id].document == ("игра.json", b"{}")


@pytest.mark.parametrize(
    ("photo", "caption", "reason"),
    [
        (upload(b"one"), "a" * 1025, "caption is too long"),
        (upload(b""), "", "non-empty"),
        (upload(bytes(10 * 2**20 + 1)), "", "too big"),
        ("unknown", "", "wrong file identifier"),
    ],
    ids=["caption", "empty", "huge", "unknown"],
)
async def test_bad_photos_are_refused(bot, ann, photo, caption, reason):
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.send_photo(ann.id, photo, caption=caption)


async def test_text_and_photos_are_edited_by_different_methods(bot, post):
    photo = await bot.send_photo(post.chat.id, upload(b"one"))
    where = {"chat_id": post.chat.id, "message_id": post.id}
    with pytest.raises(TelegramBadRequest, match="no text in the message"):
        await bot.edit_message_text("a", chat_id=post.chat.id, message_id=photo.message_id)
    with pytest.raises(TelegramBadRequest, match="no caption in the message"):
        await bot.edit_message_caption(caption="a", **where)


async def test_a_text_can_become_a_photo(bot, post):
    photo = InputMediaPhoto(media=upload(b"one"), caption="now drawn")
    await bot.edit_message_media(photo, chat_id=post.chat.id, message_id=post.id)
    assert (post.photo, post.text) == (b"one", "now drawn")


async def test_a_group_that_forbids_photos_still_takes_text_and_files(bot, group):
    sent = await bot.send_photo(group.id, upload(b"one"))
    group.photos_allowed = False
    with pytest.raises(TelegramBadRequest, match="not enough rights to send photos"):
        await bot.send_photo(group.id, upload(b"two"))
    with pytest.raises(TelegramBadRequest, match="not enough rights to send photos"):
        await sent.edit_media(InputMediaPhoto(media=upload(b"two")))
    assert await bot.send_message(group.id, "table")
    assert await bot.send_document(group.id, upload(b"record"))
