"""The words of a game file, read and written. Private to casus."""
