"""Hi-Lo: find the number from higher and lower hints."""
