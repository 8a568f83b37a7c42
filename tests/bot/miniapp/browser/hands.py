"""Three ways to make a move on a phone's page, each by the browser's real input events."""

from tests.bot.miniapp.browser.phone import STEP_MS

# Lets the cards land, and finds a part of the element that no other covers.
BARE_POINT = """element => {
  for (const motion of document.getAnimations())
    if (motion.effect.getComputedTiming().endTime < 5000) motion.finish();
  const { x, y, width, height } = element.getBoundingClientRect();
  const points = [[.5, .5], [.25, .25], [.15, .2], [.3, .12]]
    .map(([across, down]) => [x + width * across, y + height * down]);
  return points.find(point => element.contains(document.elementFromPoint(...point)));
}"""
HAS_FOCUS = "element => element === document.activeElement"
MOST_PRESSES = 40


class Hand:
    def __init__(self, phone):
        self.phone = phone
        self.page = phone.page

    async def play(self, move):
        """Make a move, written as the socket has it, once the page offers it."""
        phone, (kind, *cards) = self.phone, move.split()
        listed = f"attack {cards[0]}" if kind == "attack" else move
        await phone.shows(lambda frame: listed in frame["legal"])
        made = len(phone.moves)
        if kind == "beat":
            await self.lay(cards[1], phone.card(cards[0]))
        elif kind == "transfer":
            await self.lay(cards[0], phone.app.locator(".transfer"))
        elif kind == "attack":
            await self.lay(cards[0], None, with_mates=len(cards) > 1)
        else:
            await self.say(kind)
        await phone.moved(made + 1)
        assert phone.moves[made:] == [move]


class Pointer(Hand):
    async def lay(self, card, place, with_mates=False):
        start = await self.phone.card(card).evaluate(BARE_POINT)
        end = await self._aim(place)
        await self.down(*start)
        if with_mates:
            await self.phone.wait(2 * STEP_MS)  # a long press
        for share in (0.5, 1):
            await self.move(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
        await self.up()

    async def say(self, _move):
        await self.down(*await self.phone.app.locator(".action button").evaluate(BARE_POINT))
        await self.up()

    async def _aim(self, place):
        size = self.page.viewport_size
        return (
            await place.evaluate(BARE_POINT) if place else (size["width"] / 2, size["height"] / 2)
        )


class Mouse(Pointer):
    """It takes its time, so a card goes only where it is put down."""

    async def down(self, x, y):
        await self.page.mouse.move(x, y)
        await self.page.mouse.down()

    async def move(self, x, y):
        await self.page.mouse.move(x, y)
        await self.phone.wait(STEP_MS)

    async def up(self):
        await self.page.mouse.up()


class Finger(Pointer):
    """It lets go while still moving, which is a flick."""

    _session = None

    async def down(self, x, y):
        await self._touch("touchStart", {"x": x, "y": y})

    async def move(self, x, y):
        await self._touch("touchMove", {"x": x, "y": y})

    async def up(self):
        await self._touch("touchEnd")

    async def _touch(self, kind, *points):
        self._session = self._session or await self.page.context.new_cdp_session(self.page)
        await self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class Keyboard(Hand):
    async def lay(self, card, place, with_mates=False):
        await self._go_to(self.phone.card(card))
        await self.page.keyboard.press("Shift+Enter" if with_mates else "Enter")
        if await self.phone.app.locator(".target:focus").count():
            await self._go_to(place)
            await self.page.keyboard.press("Enter")

    async def say(self, move):
        await self.page.keyboard.press(move[0])

    async def _go_to(self, place):
        for _ in range(MOST_PRESSES):
            if await place.evaluate(HAS_FOCUS):
                return
            await self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"the arrow keys never reach {place}")
