"""The bot's commands, each with a line that describes it."""

from bot.locales import N_

# These fill both /help and Telegram's command menus.
PRIVATE_COMMANDS = {
    "play": N_("Start a game"),
    "games": N_("Games over days"),
    "daily": N_("The daily puzzle"),
    "ladder": N_("The ladder"),
    "hand": N_("Show my cards again"),
    "bonus": N_("Take the daily bonus"),
    "rating": N_("Rating and boards"),
    "season": N_("This season's race"),
    "profile": N_("My statistics and achievements"),
    "history": N_("My games, move by move"),
    "tournament": N_("Tournaments"),
    "friends": N_("Friends and invitations"),
    "shop": N_("Themes, frames and Premium"),
    "cut": N_("Cut the deck with a word"),
    "leave": N_("Leave a lobby, or surrender"),
    "settings": N_("Settings"),
    "report": N_("Report a player"),
    "privacy": N_("My data"),
    "terms": N_("Terms"),
    "paysupport": N_("Help with a payment"),
    "lesson": N_("Learn in three minutes"),
    "rules": N_("How to play Durak"),
    "help": N_("All commands"),
}
GROUP_COMMANDS = {
    "durak": N_("Open a lobby"),
    "join": N_("Join the lobby"),
    "go": N_("Start the game"),
    "leave": N_("Leave a lobby, or surrender"),
    "table": N_("Bring the table down here"),
    "daily": N_("The daily puzzle"),
    "cut": N_("Cut the deck with a word"),
    "rating": N_("Rating and boards"),
    "championship": N_("This group's championship"),
    "profile": N_("My statistics and achievements"),
    "bonus": N_("Take the daily bonus"),
    "tournament": N_("Tournaments"),
    "night": N_("Game nights"),
    "rules": N_("How to play Durak"),
    "help": N_("All commands"),
}
ADMIN_COMMANDS = {
    "settings": N_("Group settings"),
    "stop": N_("Stop a game, with no loser"),
}
