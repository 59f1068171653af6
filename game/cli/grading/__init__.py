"""Helpers for the `grade` and `template` commands: their options, inputs and outputs."""
