"""Verdicts, values and effects in a position. Private to casus."""
