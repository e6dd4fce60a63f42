"""Finding, checking and grounding rule packs. Private to casus."""
