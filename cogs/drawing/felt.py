"""The table top."""

TABLE_WIDTH = 640
"""Of a game's picture. A phone shows it 265 wide, so words are 26 or larger."""
TABLE_MIDDLE = TABLE_WIDTH // 2
GAP = 8
TABLE_ROOM = TABLE_WIDTH - 2 * GAP
