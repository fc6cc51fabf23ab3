"""What is shown of lessons and reviews."""
