"""`python -m inglenook_site` is the `inglenook` command."""

from inglenook_site.cli import main

raise SystemExit(main())
