import pytest

from tests.bot.miniapp.browser.phone import Phone, launch_address


@pytest.fixture
async def new_phone(browser):
    """Whatever a test does, no page logs an error. A request to another host is one."""
    phones = []

    async def new(**options):
        phones.append(await Phone.new(browser, **options))
        return phones[-1]

    yield new
    assert not [fault for phone in phones for fault in phone.faults]


@pytest.fixture
def open_app(world, new_phone):
    async def open_as(person, start_param=None, **options):
        phone = await new_phone(**options)
        init_data = world.telegram.init_data(person.user, start_param)
        await phone.page.goto(launch_address(world.app_url, init_data))
        return phone

    return open_as
