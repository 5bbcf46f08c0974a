export { extractPage as default } from './html-page.js';
