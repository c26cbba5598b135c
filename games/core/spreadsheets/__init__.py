"""What every app's spreadsheets share: writing CSV and Excel, escaping formulas, and reading dates."""
