"""Questions about every game that the rules allow: check, prove and plan."""
