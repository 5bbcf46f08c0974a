export interface Dataset {
  name: string;
  description?: string;
  /** Where the archive is published. */
  url: string;
  md5: string;
  bytes: number;
  /** How the archive is laid out. */
  layout: 'beir' | 'cranfield';
  /** The BEIR qrels on which scores are published. */
  split?: string;
  /** Each query is also a document, with the same id, and must not retrieve itself. */
  excludeSelf?: boolean;
}

const BEIR = 'https://public.ukp.informatik.tu-darmstadt.de/thakur/BEIR/datasets';

/** Addresses, sizes and checksums are those that ir_datasets lists. */
export const DATASETS: readonly Dataset[] = [
  {
    name: 'cranfield',
    description: 'Aeronautics abstracts',
    url: 'http://ir.dcs.gla.ac.uk/resources/test_collections/cran/cran.tar.gz',
    md5: '1730f7be572d95a5a4b56c59a7b900a5',
    bytes: 506_960,
    layout: 'cranfield',
  },
  {
    name: 'scifact',
    description: 'Scientific claims and abstracts',
    url: `${BEIR}/scifact.zip`,
    md5: '5f7d1de60b170fc8027bb7898e2efca1',
    bytes: 2_816_079,
    layout: 'beir',
    split: 'test',
  },
  {
    name: 'nfcorpus',
    description: 'Nutrition questions and medical abstracts',
    url: `${BEIR}/nfcorpus.zip`,
    md5: 'a89dba18a62ef92f7d323ec890a0d38d',
    bytes: 2_448_432,
    layout: 'beir',
    split: 'test',
  },
  {
    name: 'fiqa',
    description: 'Finance questions and answers',
    url: `${BEIR}/fiqa.zip`,
    md5: '17918ed23cd04fb15047f73e6c3bd9d9',
    bytes: 17_948_027,
    layout: 'beir',
    split: 'test',
  },
  {
    name: 'arguana',
    description: 'Arguments and their counter-arguments',
    url: `${BEIR}/arguana.zip`,
    md5: '8ad3e3c2a5867cdced806d6503f29b99',
    bytes: 3_773_617,
    layout: 'beir',
    split: 'test',
    excludeSelf: true,
  },
  {
    name: 'scidocs',
    description: 'Papers and the papers that they cite',
    url: `${BEIR}/scidocs.zip`,
    md5: '38121350fc3a4d2f48850f6aff52e4a9',
    bytes: 142_471_588,
    layout: 'beir',
    split: 'test',
  },
  {
    name: 'trec-covid',
    description: 'COVID-19 questions and papers',
    url: `${BEIR}/trec-covid.zip`,
    md5: 'ce62140cb23feb9becf6270d0d1fe6d1',
    bytes: 73_876_720,
    layout: 'beir',
    split: 'test',
  },
  {
    name: 'msmarco',
    description: 'Web search questions and passages',
    url: `${BEIR}/msmarco.zip`,
    md5: '444067daf65d982533ea17ebd59501e4',
    bytes: 1_082_258_632,
    layout: 'beir',
    split: 'dev',
  },
];
