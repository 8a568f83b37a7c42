"""Who is asking, and the parts that several replies share."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from typing_extensions import TypedDict

from bot.core.core import Core
from bot.core.listing import Listing
from bot.core.people import Group, Player
from bot.locales import Locale
from bot.miniapp.frames import Person
from bot.miniapp.links import Links
from bot.miniapp.people import person_of
from bot.miniapp.topics import About, Topics
from bot.wording.names import Named, names_of, tidy
from engine.scoring.money import Money

PAGE_SIZE = 25
LONGEST_TITLE = 60


class Follow(Protocol):
    def __call__(self, about: About, subject_id: int = 0) -> None:
        """Have the reply made again when that changes."""


class Paged(TypedDict):
    page: int
    more: bool


class Sum(TypedDict):
    credits: int
    coins: int


class Labelled(TypedDict):
    value: str
    label: str


@dataclass(frozen=True)
class Asker:
    core: Core
    links: Links
    topics: Topics
    viewer: Player
    locale: Locale
    follow: Follow

    def people(self, players: Iterable[Named]) -> dict[int, Person]:
        """By id. Those whose names look alike are told apart."""
        by_id = {player.id: player for player in players}
        names = names_of(self.locale, by_id.values())
        for player_id in by_id:
            self.follow(About.LOOKS, player_id)
            self.core.people.faces.want(player_id)
        return {p: person_of(player, names[p]) for p, player in by_id.items()}

    def person(self, player: Named) -> Person:
        return self.people([player])[player.id]

    async def groups(self, about: About = About.GROUP) -> list[Group]:
        groups = await self.core.people.my_groups.joined(self.viewer)
        for group in groups:
            self.follow(about, group.id)
        return groups

    def title(self, group: Group) -> str:
        return tidy(group.title, LONGEST_TITLE) or self.locale("This group")


def paged(listing: Listing[object]) -> Paged:
    return {"page": listing.number, "more": listing.more}


def sum_of(money: Money) -> Sum:
    return {"credits": money.credits, "coins": money.coins}
