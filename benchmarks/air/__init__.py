"""Air drawing: `python -m benchmarks.air --data DIR` prints the table of docs/air.md."""
