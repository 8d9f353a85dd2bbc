"""What `inglenook serve` adds to a site while its author edits it. No build holds any of this."""
