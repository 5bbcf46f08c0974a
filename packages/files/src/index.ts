export { cleanUpAtExit, cleanUpNow } from './exit.js';
export { isRunning, privateFolder, privatePath, removePrivate, sweepPrivate } from './private.js';
export { hasRoom } from './room.js';
export { replaceFile, writeWhole } from './whole.js';
