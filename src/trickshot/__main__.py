from trickshot.cli import main

main(prog_name="trickshot")
