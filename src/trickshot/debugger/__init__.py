"""Why an answer is wrong: reading a program's output, comparing it, and naming the mistake."""
