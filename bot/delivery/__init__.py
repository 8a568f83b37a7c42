"""The only code that sends, edits or deletes messages.

spots, letters, replies   decide what each chat is owed, as parcels
lanes                     hand each chat its parcels, within its budget, and retry
wire                      makes one call, and says how it failed
"""
