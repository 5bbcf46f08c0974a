export { type Document, FIELDS, type Field, PRIORS, type Prior } from './document.js';
