"""The mistakes, their model solvers and usual bounds, and which of them fit."""
