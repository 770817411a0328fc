"""Structures and lists of players, from the files and pasted text that hosts already have.

`files` turns bytes into tables of text. `headings`, `columns` and `prose` say what each cell
stands for, `values` and `times` read it, and `structure` puts the rows together.
"""
