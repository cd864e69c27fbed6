"""Says which of a benchmark's targets were met."""


def report_targets(verdicts):
    """Takes whether each target, by its wording, was met. Gives the exit code."""
    for target, met in verdicts.items():
        print(f"{target}: {'met' if met else 'MISSED'}")
    return int(not all(verdicts.values()))
