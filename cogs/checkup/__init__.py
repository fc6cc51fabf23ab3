"""`/checkup`, which tries on a real server all that play relies on."""
