"""Read and check what a host gives the build: settings, games, notebooks and packs."""
