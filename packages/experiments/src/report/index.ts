export { comparisonReport } from './comparison-report.js';
export { changedTopics, comparisonTable } from './fragments.js';
export { differencePlot, precisionRecallPlot } from './plots.js';
export { REPORT_STYLE } from './style.js';
