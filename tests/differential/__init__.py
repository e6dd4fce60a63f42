"""The referee, z3 and plain clingo each take one step from the same positions, and must agree."""
