import { render } from 'preact';
import { App } from './app.js';
import './base.css';
import './parts/parts.css';
import './search/search.css';
import './compare/compare.css';
import './judge/judge.css';
import './results/results.css';
import './corpus/corpus.css';

render(<App />, document.body);
