"""The game's rules, which draw nothing."""
