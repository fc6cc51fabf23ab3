"""What the computer knows of bouts, in Sunny and in Durak alike."""
