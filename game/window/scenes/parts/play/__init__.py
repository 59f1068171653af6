"""The screens of the arcade game, and their parts."""
