"""Putting the game server on a network: the launcher, guards and limits, logs, and Invite."""
