"""Friends, their records against each other, invitations and subscriptions."""
