"""What every build step uses: the cache, downloads, other programs and file trees."""
