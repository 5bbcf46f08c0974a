export { cleanUpAtExit, cleanUpNow } from './exit.js';
export { isRunning, privateFolder, removePrivate, sweepPrivate } from './private.js';
export { replaceFile, writeWhole } from './whole.js';
