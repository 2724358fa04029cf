"""What Secret Code and Cracker share: suns on poles."""
