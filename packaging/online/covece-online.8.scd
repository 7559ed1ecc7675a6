covece-online(8)

# NAME

covece-online - put the game's server on the internet

# SYNOPSIS

*covece-online* [*--print*] _NAME_[/_PATH_]

# DESCRIPTION

Starts the server, installs Caddy in front of it for HTTPS, and turns on a
daily backup. _NAME_ must point to this machine, and ports 80 and 443 must be
open. It can be run again, also with another name.

With *--print* it changes nothing, and prints the lines that a Caddy site needs.

# FILES

_/etc/default/covece_
	The server's settings. Only *COVECE_PUBLIC_URL* is changed.

_/etc/caddy/covece/_
	Its site. One line that imports it is added to the Caddyfile.

_/var/lib/covece/backups/_
	A backup for each day of the week.

# SEE ALSO

*covece*(6), _/usr/share/doc/covece/docs/hosting/server.md_
