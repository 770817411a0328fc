"""Any file or paste as a grid of text. Nothing here guesses what the cells mean.

`files` opens the bytes, and gives the sheets of a `workbook`, a page's `markup`, the `records` of
JSON, or plain `text`. A save of The Tournament `director` is a `script`, and gives three sheets.
"""
