"""What people see: pictures, sentences, the game screen and the plot."""
