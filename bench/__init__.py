"""Benchmarks. Each file with a `run()` yields figures, mostly ratios taken in the same run."""
