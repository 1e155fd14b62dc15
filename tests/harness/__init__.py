"""Stand-ins for Discord, shared by the tests and the benchmarks."""
