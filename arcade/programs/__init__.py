"""Students' programs: running one, judging it, and explaining its mistakes."""
