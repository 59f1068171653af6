"""Conversations with the user: menus, forms, and the questions of opening and saving."""
