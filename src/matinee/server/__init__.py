"""The routes, sockets, timers and bot workers around the tables. docs/http.md describes what they offer."""
