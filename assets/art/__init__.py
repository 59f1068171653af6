"""The scripts that make the sprites and the sounds."""
