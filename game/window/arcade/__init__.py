"""The rules of the arcade game, in which the player is the recursion. Nothing here draws."""
