"""What Hi-Lo and Warmer share: taking turns, the number line and the parts of the screen."""
