"""The parts of bench_site.py."""
