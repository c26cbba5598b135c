"""The site that ties the games together: settings, routes, processes and the command line."""
