"""What screens are made of, whatever they show."""
