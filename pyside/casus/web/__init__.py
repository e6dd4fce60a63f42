"""The web page of `casus serve`, and its JSON under /api/."""
