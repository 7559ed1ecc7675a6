// The first screen's "More": what few need, and the settings.

import { goToAnalysis } from '../../app/addresses.js';
import { HAS_MODULE } from '../../app/environment.js';
import { N_, tr } from '../../app/language.js';
import { tile } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import { openTranslatedSheet, settingsFields } from '../settings_sheet.js';

export const openMore = () =>
  openTranslatedSheet(N_('More'), () => [
    HAS_MODULE && tile(ICONS.target, tr('Analysis board'), () => goToAnalysis(), 'analysis'),
    ...settingsFields(),
  ]);
