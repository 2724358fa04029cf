"""Secret Code: move three suns until they match."""
