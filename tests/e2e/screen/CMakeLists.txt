# Whole runs of the full-screen game, on a terminal that tmux provides.
covece_shell_tests(screen game.sh input.sh display.sh leaving.sh hints.sh history.sh review.sh
                   six.sh)
