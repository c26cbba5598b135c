"""What every app shares: errors, schemas, dates, spreadsheets, and the bases of forms and admin pages."""
