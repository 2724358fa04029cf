"""What more than one game uses: the coach, guessing a number, and suns on poles."""
