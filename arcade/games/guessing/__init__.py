"""What Hi-Lo and Warmer share: the guess field, the number line and the screen layout."""
