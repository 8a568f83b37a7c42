from collections import defaultdict

from aiogram.filters.callback_data import CallbackData


async def test_every_button_has_a_handler_and_no_handler_is_hidden_by_another(world):
    rules = defaultdict(list)
    for router in world.app.intake._dispatcher.chain_tail:
        for handler in router.callback_query.handlers:
            for each in handler.filters[:1]:
                rules[each.callback.callback_data].append(each.callback.rule)
    buttons = {kind for kind in CallbackData.__subclasses__() if kind.__module__.startswith("bot.")}
    assert rules.keys() == buttons
    # A handler with no rule takes all of its buttons that are left, so it must be their last.
    assert [kind for kind in buttons if any(rule is None for rule in rules[kind][:-1])] == []
