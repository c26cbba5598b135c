"""Every write to a table is here. An action locks the table, changes it, and then publishes the change."""
