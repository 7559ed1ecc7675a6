// The screens, sheets and connection that the first roll does not need. They are bundled as js/later.js, and
// reached through `loadLater` alone: a plain import would put them in the first download.

// Shared with main.js, so that it runs before all else that they share.
import '../base/polyfills.js';

export * as server from '../backend/server/backend.js';
export { usePlans } from '../board/plans.js';
export { showAnalysis } from './analysis/analysis.js';
export { beBigScreen } from './big_screen/big_screen.js';
export { companionOf } from './big_screen/companion.js';
export { showBigHome } from './big_screen/home.js';
export { showBigLobby } from './big_screen/lobby.js';
export { openDiceCheck } from './game/dice_check.js';
export { showEnd } from './game/end_card.js';
export { showHint } from './game/hint.js';
export { openMenu } from './game/menu.js';
export { Overlays } from './game/overlays.js';
export { positionFor } from './game/position_text.js';
export { openDice } from './game/roll_counts.js';
export { RoomNotices } from './game/room_notices.js';
export { hush, shout } from './game/shout.js';
export { speakAlong } from './game/speech.js';
export { takeBack } from './game/undo.js';
export { showHistory } from './history/history.js';
export { openDamaged } from './home/damaged_saves.js';
export { explainHttps, explainInstalling, explainUnsaved } from './home/explanations.js';
export { openFriends } from './home/friends.js';
export { openCode } from './home/join_code.js';
export { openMore } from './home/more.js';
export { showGames } from './home/my_games.js';
export { showLeague } from './league/league.js';
export { Ending } from './lobby/ending.js';
export { showLobby } from './lobby/lobby.js';
export { offerOpenSeats } from './lobby/open_seats.js';
export { keepNotified } from './notifications.js';
export { shareFaces } from './own_faces.js';
export { openRecord } from './review/open_record.js';
export { showRecord, showReview } from './review/review.js';
export { openRules } from './rules_sheet.js';
export { showSetup } from './setup/setup.js';
