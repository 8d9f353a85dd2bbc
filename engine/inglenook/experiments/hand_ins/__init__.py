"""Reads what a class handed in, and finds each student's bot. No student's code runs here."""
