# Whole runs of the program: through pipes, and on a terminal that tmux provides.
covece_shell_tests(plain game.sh commands.sh input.sh menu.sh roll_for_me.sh terminal.sh)
