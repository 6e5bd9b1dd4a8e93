"""Names, ready-made answers and puzzle material. `{motif}` stands for one of the table's."""
