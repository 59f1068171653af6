"""The rules of the arcade game, apart from its drawing."""
