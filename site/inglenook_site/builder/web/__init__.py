"""Add the pages, scripts and styles of the site."""
