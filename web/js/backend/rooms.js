// What only a server can do, for the later screens.

export {
  findGame,
  linkTo,
  listGames as listRooms,
  listGamesOverDays,
  listLeagues,
  nameKey,
  pushKey,
  qrCode,
  recordOf as roomRecord,
} from './server/backend.js';
export { noteLook, rollsSeen, showBadge, waitsForUs } from './server/waiting.js';
