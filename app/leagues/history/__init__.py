"""Bringing past nights and totals into a season.

`files` reads what a file holds, and stores nothing. A `plan` says what adding them would do:
`people` finds the member behind each name, and `repeats` the nights that the season has already.
`review` shows the plan, with members that `likeness` suggests, and `adding` carries it out.
"""
