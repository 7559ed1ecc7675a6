# Terminals in a room of a real server.
covece_shell_tests(join screen.sh plain.sh people.sh mishaps.sh)
