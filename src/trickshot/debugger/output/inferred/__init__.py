"""Finding the list in an output that has no marks."""
