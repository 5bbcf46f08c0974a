import { inTurn } from '@qrawl/threads';
import { pageText } from './page-text.js';

const pageTextInTurn: typeof pageText = inTurn(pageText);
export default pageTextInTurn;
