"""The duel: Bop-it for two at once."""

BLURB = "Tug of war on one keyboard"  # here, so that the menu need not import the whole duel
