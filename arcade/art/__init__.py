"""Drawings that know no rules: lettering, creatures and the parts of the cabinet."""
