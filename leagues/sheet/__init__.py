"""The weekly sheet as titled tables, for the page and for export alike."""
