"""The benchmark. It is not a test: it prints ratios, taken side by side in one run."""
