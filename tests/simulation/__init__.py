"""The whole bot among many people and faults, in virtual time. A seed replays its run exactly.

loop, disk, network, host       the machine: time, SQLite, the way to Telegram, the bot's process
town, people, errands, hands    those who play, by commands and visible buttons alone
mishaps                         all that goes wrong
witness, secrecy, endings       what must hold all along
screens, books                  what must hold once the faults are healed
simulation                      one run, from the first storm to the audit
"""
