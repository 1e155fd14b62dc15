"""Match files. Each format is decoded to a `Transcript`, which is replayed under our own rules.

Start at `reader.py`.
"""
