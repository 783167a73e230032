"""One module for each group of routes. Those that touch a table are plain functions, and so run in threads."""
