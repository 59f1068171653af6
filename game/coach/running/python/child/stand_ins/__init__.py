"""Lets a program that draws, sleeps or waits for a click get through to its recursion."""
