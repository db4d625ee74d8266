"""The room: a group chat for the players around one screen."""
