"""Results, and all that follows from them."""
