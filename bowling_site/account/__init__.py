"""The account pages that span several apps: Settings, export and deletion."""
