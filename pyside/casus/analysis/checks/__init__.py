"""The consistency check: one module for each kind of finding."""
