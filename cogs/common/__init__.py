"""What the features' commands share: who may do what, and where."""
