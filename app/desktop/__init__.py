"""Feltcast as a program that is opened with a double click, and has no terminal."""
