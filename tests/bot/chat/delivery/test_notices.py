from importlib import import_module
from pkgutil import walk_packages

import bot.core
from bot.chat.delivery.notices import NoticeSender
from bot.chat.frontend import word_notices
from bot.core.notices import Notice


def descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


async def test_every_kind_of_notice_has_a_wording_and_a_name_of_its_own(bench):
    # A module that only its own feature would import must count too.
    for module in walk_packages(bot.core.__path__, "bot.core."):
        import_module(module.name)
    kinds = {kind for kind in descendants(Notice) if hasattr(kind, "kind")}
    word_notices(sender := NoticeSender(None, None), bench.core)
    assert {kind for kind, _ in sender.wordings.values()} == kinds
