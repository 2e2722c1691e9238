"""What people see of the puzzle: a shot's picture and verdict, the listing and the figure."""
