// Runs all the browser tests in one process, so that they share one Chromium.

import { after } from 'node:test';
import { closeChromium } from './harness/chromium.js';
import './start.js';
import './games.js';
import './league.js';
import './faces.js';
import './days.js';
import './push.js';
import './with_terminal.js';
import './hosted.js';
import './handicap.js';
import './six_and_teams.js';
import './hints.js';
import './pictures.js';
import './undo.js';
import './review.js';
import './dice_check.js';
import './history.js';
import './mishaps.js';
import './seats.js';
import './network.js';
import './double_taps.js';
import './fewer_taps.js';
import './taps_and_back.js';
import './old_phones.js';
import './access.js';
import './by_ear.js';
import './screens.js';
import './tablet.js';
import './big_screen.js';
import './moments.js';
import './site.js';
import './site_mishaps.js';
import './one_app.js';
import './selftest.js';

after(closeChromium);
