"""What a player can set for a tour."""

from arcade.contests.daily import TIMING
from arcade.modes.launch import SEED

TOUR_SETTINGS = (next(each for each in TIMING if each.name == "pace"), SEED)
