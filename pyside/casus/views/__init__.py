"""What the terminal and the web page both show, as named tuples. `documents.plain` turns any of them into JSON."""
