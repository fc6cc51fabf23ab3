"""What Sunny and Durak share."""
