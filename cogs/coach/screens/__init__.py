"""What is shown of lessons, reviews and the cards seen."""
