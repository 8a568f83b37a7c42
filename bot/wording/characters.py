"""The ladder's characters: what each is called, how it plays, and what it says."""

from typing import NamedTuple

from bot.locales import N_
from engine.ai import Character


class Persona(NamedTuple):
    sign: str
    name: str
    habit: str
    greeting: str
    on_winning: str
    on_losing: str


PERSONAS = {
    Character.CHICK: Persona(
        "🐥",
        N_("Pip"),
        N_("Often lays any card at all, trumps too. Keep yours, and lay your lowest."),
        N_("Peep! Which ones are trumps again?"),
        N_("Did I win? Is that good?"),
        N_("The cap is bigger than I am!"),
    ),
    Character.HARE: Persona(
        "🐰",
        N_("Zaya"),
        N_("Takes as soon as a second card comes, while the talon lasts. So lead from pairs."),
        N_("Please don't throw anything in."),
        N_("Oh! I had my eyes shut."),
        N_("I knew it would end like this."),
    ),
    Character.ROOSTER: Persona(
        "🐓",
        N_("Petya"),
        N_("Leads with his highest plain card. Take the good ones: he will miss them."),
        N_("Look what fine cards I have!"),
        N_("Let the whole yard hear of it!"),
        N_("But I played more beautifully."),
    ),
    Character.HAMSTER: Persona(
        "🐹",
        N_("Homa"),
        N_("Spends no trump while the talon lasts. Find a suit that he cannot beat."),
        N_("Trumps? I am saving them for winter."),
        N_("A full cheek never loses."),
        N_("So many trumps, and no time to play them."),
    ),
    Character.FROG: Persona(
        "🐸",
        N_("Kvaka"),
        N_("Transfers whenever she can. Lead only what you could beat yourself."),
        N_("Hop! Your card may come right back."),
        N_("Hop, hop, and the cap is yours."),
        N_("One hop too many."),
    ),
    Character.PIG: Persona(
        "🐷",
        N_("Borya"),
        N_("Throws in all that he can, trumps too. Let him feed you."),
        N_("Have some more! I have plenty."),
        N_("I told you that you looked hungry."),
        N_("Who ate all my trumps?"),
    ),
    Character.DOG: Persona(
        "🐶",
        N_("Sharik"),
        N_("Adds nothing once you take. So take early, while it is cheap."),
        N_("Bring a friend! Two against two is more fun."),
        N_("Good game! Again? Again?"),
        N_("You won! I am so glad for you."),
    ),
    Character.FOX: Persona(
        "🦊",
        N_("Alisa"),
        N_("Cheats where the rules allow it. Check the suit of each card that she beats with."),
        N_("Me, cheat? Look into these eyes."),
        N_("And you never noticed a thing."),
        N_("How rude, to look so closely."),
    ),
    Character.CAT: Persona(
        "🐱",
        N_("Vaska"),
        N_("Leads from a pair if he has one. Expect the second card."),
        N_("Mice come in pairs, and so do cards."),
        N_("Purr. Wake me for the next one."),
        N_("I meant to do that."),
    ),
    Character.BEAR: Persona(
        "🐻",
        N_("Misha"),
        N_("Never takes while he can beat. Draw his trumps out with small cards."),
        N_("I do not take. Ever."),
        N_("A wall is a wall."),
        N_("Hm. Perhaps I should have taken."),
    ),
    Character.OWL: Persona(
        "🦉",
        N_("Sonya"),
        N_("Leads her lowest card while the talon lasts. That tells you what she holds."),
        N_("Everything in its order, from the lowest up."),
        N_("Just as the book says."),
        N_("That was not in the book."),
    ),
    Character.DRAGON: Persona(
        "🐲",
        N_("Gorynych"),
        N_("Remembers every card, and counts the ending out. Get ahead before the talon ends."),
        N_("Three heads, and all of them count cards."),
        N_("Come back when you have more heads."),
        N_("All three of us bow to you."),
    ),
}
