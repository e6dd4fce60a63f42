"""Deletes each rule of a pack in turn, and finds those that no case misses. docs/testing.md gives the method."""
