"""The whole bot among many people and faults, in virtual time. A seed replays its run exactly.

loop, disk, host                      stand-ins for time, SQLite's threads and the process
network, ports, webhook, sockets      stand-ins for HTTP, from the bot and to it
town, people, errands, hands          the players, who use only commands and visible buttons
app_people, pages, frames             those who also play in the Mini App
mishaps, gaps                         the faults: short ones, and those too long to wait through
witness, secrecy, talk                checks of every call and frame
endings, absences, timeouts           checks of every stored change
dates, restores                       checks of what a wrong clock or a backup has done
screens, books, teams, championships  checks made once the faults have ended
simulation                            one run, from the first fault to the audit
"""
