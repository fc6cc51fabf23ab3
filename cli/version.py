"""Where `version` was first published."""

from data.version import version as version
