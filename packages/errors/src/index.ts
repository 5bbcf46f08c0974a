export { diskFailure, InputError, JobError, plainError } from './errors.js';
export { counted, listed, unknownName } from './wording.js';
