"""The whole bot among many people and faults, in virtual time. A seed replays its run exactly.

loop, disk, network, host             stand-ins for time, SQLite's threads, HTTP and the process
town, people, errands, hands          the players, who use only commands and visible buttons
mishaps, gaps                         the faults: short ones, and those too long to wait through
witness, secrecy, endings, absences   checks of every call and every stored change
screens, books                        checks made once the faults have ended
simulation                            one run, from the first fault to the audit
"""
