"""The scenes: one class for each mode of the window, such as watching or editing."""
