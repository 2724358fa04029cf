"""What runs in the same process as a student's program. It is never told the secret."""
