#pragma once

/* Asks the desktop to open `url`, if there is a desktop, and does not wait for it. */
void launch_browser(const char *url);
