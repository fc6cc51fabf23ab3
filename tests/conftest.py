import os


def pytest_xdist_auto_num_workers():
    """Tests spend half their time waiting for the disk, a timer or a bot's process."""
    return min(2 * (os.cpu_count() or 1), 12)
