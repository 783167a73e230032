"""One module for each group of routes. Whatever touches a table runs in a thread."""
