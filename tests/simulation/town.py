"""Who lives in the simulation: people with awkward names, their groups, and one moderator."""

from bot.locales import LANGUAGES
from tests.simulation import errands
from tests.simulation.app_people import AppOnlyPerson, AppPerson
from tests.simulation.people import Person

NAMES = ["Ann", "Ann", "a_b", "<b>", "Борис", "שרה", "\u200b", "x" * 64, "Zoë & Co", "Ed", "Flo"]
# The bot does not speak the last.
TAGS = ["en", *LANGUAGES, "fi"]
PEOPLE_A_GROUP = 5


class Town:
    def __init__(self, telegram, plan, rng, open_page):
        self._open_page = open_page
        self._telegram = telegram
        self._rng = rng
        app_only = round(plan.people * plan.app_only_share) if plan.app else 0
        self.people = [
            AppOnlyPerson(telegram, self._user(), rng, open_page) for _ in range(app_only)
        ]
        self.people += [self._person(plan) for _ in range(plan.people - app_only)]
        count = plan.people // PEOPLE_A_GROUP
        self.groups = [self._group(number, self.people[number::count]) for number in range(count)]
        self.moderator = self.people[-1]

    def appoint_organisers(self):
        for person in self.people:
            person.admin_errands = errands.AS_AN_ADMIN
        moderator = self.moderator
        moderator.private_errands = errands.IN_PRIVATE | errands.AS_A_MODERATOR
        moderator.begin(moderator.user.chat, errands.announce_a_tournament)

    def gather(self):
        """Three people set out to play in a group, which is quicker than waiting for chance."""
        group = self.groups[0]
        host, *guests = [person for person in self.people if group in person.groups][2::-1]
        host.begin(group, errands.open_a_short_game)
        for guest in guests:
            guest.begin(group, errands.join)

    def _user(self):
        return self._telegram.add_user(self._rng.choice(NAMES), self._rng.choice(TAGS))

    def _person(self, plan):
        """Some have never written to the bot."""
        user = self._user()
        if self._rng.random() < 0.8:
            self._telegram.say(user, user.chat, "/start")
        if plan.app and self._rng.random() < plan.app_share:
            return AppPerson(self._telegram, user, self._rng, self._open_page)
        return Person(self._telegram, user, self._rng)

    def _group(self, number, regulars):
        """Every second one is a forum, and the others can still become supergroups."""
        members = list(dict.fromkeys([*regulars, self._rng.choice(self.people)]))
        users, forum = [member.user for member in members], number % 2 == 0
        group = self._telegram.add_group(
            f"Club <{number}>", users, admins=users[:1], forum=forum, supergroup=forum
        )
        self._telegram.add_bot(group, by=users[0])
        if forum:
            self._telegram.add_topic(group, "Cards")
        for member in members:
            member.groups.append(group)
        return group
