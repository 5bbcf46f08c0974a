export { type Finished, QRAWL, qrawl, startQrawl } from './command.js';
export { hasOutsideData, outsideData, projectData, scratchFile, scratchFolder } from './files.js';
export { serve, serveFolder, type TestServer } from './server.js';
