// What the server says of itself. A page that was kept at a device may be of another version.

import { updateNow } from '../../app/service_worker.js';
import { hasUnstored } from '../../app/storage.js';
import { Refusal } from '../refusal.js';
import { requestWithRetries } from './request.js';

/** As in src/server/routes/general.c. */
const API_LEVEL = 1;

/** Rejects unless the page and the server understand each other, and then updates the page. */
export async function checkApiLevel() {
  if ((await requestWithRetries('server?brief=1')).api === API_LEVEL) {
    return;
  }
  // A reload would lose what could not be stored.
  if (!hasUnstored()) {
    await updateNow().catch(() => undefined);
  }
  throw new Refusal('other_version');
}
