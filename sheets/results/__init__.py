"""Results of past nights, and totals so far, as a `Subject` of the importer.

`columns` guesses the roles. `lines` makes entries of each line, with the help of `cells` and
`dates`, and `nights` gathers them. What a file leaves open is put to the host through `asking`.
"""
