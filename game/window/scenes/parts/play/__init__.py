"""The screens of the arcade game, and what they are drawn with."""
