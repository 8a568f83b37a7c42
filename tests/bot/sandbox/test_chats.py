import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, ReplyParameters


async def test_a_person_is_unreachable_until_they_follow_a_link(telegram, bot, fetch):
    bob = telegram.add_user("Bob", language="ru")
    with pytest.raises(TelegramForbiddenError, match="can't initiate conversation"):
        await bot.send_chat_action(bob.id, "typing")
    telegram.open_link(bob, "https://t.me/durak_bot?start=t_1")
    [update] = await fetch()
    assert (update.message.text, update.message.from_user.language_code) == ("/start t_1", "ru")
    assert await bot.send_chat_action(bob.id, "typing")


def test_a_link_to_another_bot_cannot_be_followed(telegram, ann):
    with pytest.raises(ValueError, match="does not start"):
        telegram.open_link(ann, "https://t.me/other_bot")


async def test_a_block_is_reported_and_lasts_until_the_person_writes(telegram, bot, fetch, ann):
    telegram.block(ann)
    with pytest.raises(TelegramForbiddenError, match="blocked by the user"):
        await bot.send_message(ann.id, "hand")
    telegram.say(ann, ann.chat, "back")
    *changes, _ = await fetch()
    assert [u.my_chat_member.new_chat_member.status for u in changes] == ["kicked", "member"]
    assert await bot.send_message(ann.id, "hand")


async def test_the_bot_writes_to_a_group_only_while_it_may(telegram, bot, fetch, ann):
    group = telegram.add_group("Club", [ann])
    with pytest.raises(TelegramBadRequest, match="chat not found"):
        await bot.send_message(group.id, "table")
    telegram.add_bot(group, by=ann)
    telegram.mute_bot(group)
    with pytest.raises(TelegramBadRequest, match="not enough rights to send"):
        await bot.send_message(group.id, "table")
    telegram.remove_bot(group, by=ann)
    with pytest.raises(TelegramForbiddenError, match="bot was kicked"):
        await bot.send_message(group.id, "table")
    changes = [u.my_chat_member for u in await fetch() if u.my_chat_member]
    assert [c.new_chat_member.status for c in changes] == ["member", "restricted", "kicked"]


async def test_after_an_upgrade_sends_name_the_new_id_but_edits_do_not(
    telegram, bot, fetch, add_group
):
    group = add_group(supergroup=False)
    old_id = group.id
    sent = await bot.send_message(old_id, "table")
    telegram.upgrade(group)
    old, new = (update.message for update in await fetch())
    assert (old.chat.id, old.chat.type, old.migrate_to_chat_id) == (old_id, "group", group.id)
    assert (new.chat.id, new.migrate_from_chat_id) == (group.id, old_id)
    with pytest.raises(TelegramMigrateToChat) as refusal:
        await bot.send_message(old_id, "table")
    assert refusal.value.migrate_to_chat_id == group.id
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await sent.edit_text("over")


async def test_a_topic_message_points_at_the_topics_opening(telegram, fetch, ann, add_group):
    forum = add_group(forum=True)
    topic = telegram.add_topic(forum, "Games")
    telegram.say(ann, forum, "/play", topic=topic)
    heard = (await fetch())[-1].message
    assert (heard.message_thread_id, heard.is_topic_message) == (topic, True)
    assert heard.reply_to_message.forum_topic_created.name == "Games"
    assert forum.messages[(await heard.answer("table")).message_id].topic == topic


async def test_closed_missing_and_general_topics_are_refused(telegram, bot, fetch, add_group):
    forum = add_group(forum=True)
    topic = telegram.add_topic(forum, "Games")
    telegram.close_topic(forum, topic)
    assert (await fetch())[-1].message.forum_topic_closed is not None
    for thread, reason in [(topic, "TOPIC_CLOSED"), (1, "thread not found"), (99, "not found")]:
        with pytest.raises(TelegramBadRequest, match=reason):
            await bot.send_message(forum.id, "table", message_thread_id=thread)


async def test_a_plain_reply_has_a_thread_id_that_cannot_be_used(telegram, bot, fetch, ann, post):
    telegram.say(ann, post.chat, "nice", reply_to=post)
    [update] = await fetch()
    assert (update.message.message_thread_id, update.message.is_topic_message) == (post.id, None)
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(post.chat.id, "thanks", message_thread_id=post.id)


@pytest.mark.parametrize(
    ("options", "heard"),
    [({}, ["/play", "/play@any_bot"]), ({"privacy_mode": False}, ["hi", "/play", "/play@any_bot"])],
)
async def test_privacy_mode_hides_ordinary_talk(telegram, fetch, ann, group, heard):
    for text in ("hi", "/play", "/play@any_bot"):
        telegram.say(ann, group, text)
    assert [update.message.text for update in await fetch()] == heard


async def test_an_anonymous_admin_speaks_as_the_group(telegram, fetch, ann, group):
    telegram.say(ann, group, "/play", anonymous=True)
    [update] = await fetch()
    assert update.message.sender_chat.id == group.id
    assert update.message.from_user.username == "GroupAnonymousBot"


async def test_a_deleted_message_cannot_be_edited_deleted_or_replied_to(bot, group, post):
    await bot.delete_message(group.id, post.id)
    assert post.id not in group.messages
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await bot.edit_message_text("over", chat_id=group.id, message_id=post.id)
    with pytest.raises(TelegramBadRequest, match="message to delete not found"):
        await bot.delete_message(group.id, post.id)
    with pytest.raises(TelegramBadRequest, match="message to be replied not found"):
        await bot.send_message(group.id, "a", reply_parameters=ReplyParameters(message_id=post.id))


async def test_other_peoples_and_old_messages_are_out_of_reach(telegram, bot, ann, group, post):
    said = telegram.say(ann, group, "hi")
    post.date -= 49 * 3600
    with pytest.raises(TelegramBadRequest, match="can't be edited"):
        await bot.edit_message_text("bye", chat_id=group.id, message_id=said.id)
    for message in (said, post):
        with pytest.raises(TelegramBadRequest, match="can't be deleted"):
            await bot.delete_message(group.id, message.id)


async def test_administrators_are_listed_as_they_are_now(bot, ann, group):
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ann.id]
    group.admins.clear()
    assert await bot.get_chat_administrators(group.id) == []


async def test_commands_are_kept_by_scope_and_language(telegram, bot):
    menu = [{"command": "play", "description": "Играть"}]
    await bot.set_my_commands(menu)
    await bot.set_my_commands(menu, BotCommandScopeAllGroupChats(), language_code="ru")
    assert telegram.commands == {("default", ""): menu, ("all_group_chats", "ru"): menu}


@pytest.mark.parametrize(
    ("command", "description", "language", "reason"),
    [
        ("Play", "Play", None, "BOT_COMMAND_INVALID"),
        ("play", "", None, "DESCRIPTION_INVALID"),
        ("play", "Play", "pt-br", "invalid language code"),
    ],
)
async def test_bad_commands_are_refused(bot, command, description, language, reason):
    menu = [BotCommand(command=command, description=description)]
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.set_my_commands(menu, language_code=language)


async def test_a_person_edits_their_message(telegram, fetch, ann, post):
    said = telegram.say(ann, post.chat, "play")
    telegram.edit(said, "still only talk")
    telegram.edit(said, "/play")
    [update] = await fetch()
    heard = update.edited_message
    assert (heard.message_id, heard.text, heard.entities[0].type) == (
        said.id,
        "/play",
        "bot_command",
    )
    assert heard.edit_date == said.edit_date is not None
    with pytest.raises(ValueError, match="that a person can edit"):
        telegram.edit(post, "not hers")


async def test_the_bot_goes_on_editing_a_cleared_chat_unseen(telegram, bot, fetch, ann):
    sent = await bot.send_message(ann.id, "hand")
    telegram.clear(ann.chat)
    assert (await sent.edit_text("new hand")).text == "new hand"
    assert (ann.chat.messages, await fetch()) == ({}, [])
    await sent.delete()
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await sent.edit_text("gone")


async def test_a_sticker_has_no_text_and_starts_the_bot(telegram, bot, fetch):
    bob = telegram.add_user("Bob")
    telegram.send_sticker(bob, bob.chat)
    [update] = await fetch()
    assert (update.message.content_type, update.message.text) == ("sticker", None)
    assert await bot.send_message(bob.id, "hand")
