"""Loads an audiofolder as its card says to, decodes every row, and prints each split's rows as JSON."""

import json
import sys

from datasets import load_dataset


def described(row):
    samples = row.pop("audio").get_all_samples()
    channels, length = samples.data.shape
    return {**row, "audio": {"sample_rate": samples.sample_rate, "channels": channels, "samples": length}}


splits = load_dataset("audiofolder", data_dir=sys.argv[1])
# A column that was read as a timestamp is not JSON, and fails here.
json.dump({name: [described(row) for row in rows] for name, rows in splits.items()}, sys.stdout)
