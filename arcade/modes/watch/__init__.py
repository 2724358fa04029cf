"""`GAME --bot FILE`: watching a student's program play."""
