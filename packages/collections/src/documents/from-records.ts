import { InputError } from '@qrawl/errors';
import type { Document } from '@qrawl/indexer';
import { errorAt, type Input, quoted } from '../input/input.js';
import { unwrapped } from '../records/json.js';
import {
  type FileRecord,
  fieldsHint,
  idOf,
  keysNamed,
  plainName,
  textOf,
  UnrecognisedRecords,
  valueAt,
} from '../records/names.js';
import type { DocumentOptions } from './options.js';

export const ID_NAMES: string[] = [
  '_id',
  'id',
  'doc-id',
  'docno',
  'document-id',
  'pid',
  'passage-id',
  'corpus-id',
  'cord-uid',
  'pmid',
  'uid',
  'url',
];
const TITLE_NAMES = ['title', 'headline'];
const TEXT_NAMES = [
  'text',
  'contents',
  'content',
  'body',
  'abstract',
  'passage',
  'segment',
  'document',
  'description',
  'summary',
];
export const KNOWN_NAMES: string[] = [...ID_NAMES, ...TITLE_NAMES, ...TEXT_NAMES];

/** Past this, an "id" with spaces in it is surely a text in the wrong column. */
const LONGEST_SPACED_ID = 200;

/** Which key holds what, in records that have just these `keys`. */
interface Plan {
  keys: string[];
  id: string | undefined;
  title: string | undefined;
  texts: string[];
  url: string | undefined;
}

function sameKeys(fields: FileRecord['fields'], keys: string[]): boolean {
  let count = 0;
  for (const key in fields) if (key !== keys[count++]) return false;
  return count === keys.length;
}

/** Makes documents of one file's records. It remembers what it has seen, to tell a wrong name from an optional field. */
class RecordReader {
  private plan?: Plan;
  private firstKeys?: string[];
  /** The first record's choice holds for the file, so that one with no id cannot fall back on its `url`. */
  private idName: string | undefined;
  private readonly unseen: Set<string>;
  private hasText = false;
  private hasKnownText = false;

  constructor(
    private readonly input: Input,
    private readonly options: DocumentOptions,
    private readonly defaultFields?: string[],
  ) {
    this.idName = options.idField;
    this.unseen = new Set(options.fields);
  }

  documentsOf(records: FileRecord[]): Document[] {
    const documents: Document[] = [];
    for (const record of records) {
      const inner = this.firstKeys ? undefined : this.envelopeContents(record);
      if (inner) for (const item of inner) documents.push(this.documentOf(item));
      else documents.push(this.documentOf(record));
    }
    return documents;
  }

  finish(): void {
    const { input, firstKeys, unseen } = this;
    if (firstKeys === undefined) return;
    const [name] = unseen;
    if (name)
      throw new UnrecognisedRecords(`No record in ${input.name} has the field "${name}". ${fieldsHint(firstKeys)}`);
    if (!this.hasText)
      throw new InputError(`${input.name} has no text to index. ${fieldsHint(firstKeys)} Choose with --fields.`);
  }

  private envelopeContents(record: FileRecord): FileRecord[] | undefined {
    const hasId = (this.idName ? [this.idName] : ID_NAMES).some((name) => valueAt(record.fields, name) !== undefined);
    return hasId ? undefined : unwrapped(record);
  }

  private documentOf(record: FileRecord): Document {
    const { fields, line } = record;
    if (!this.plan || !sameKeys(fields, this.plan.keys)) this.plan = this.planFor(record);
    const { plan } = this;
    const id = idOf(this.input, record, plan.id === undefined ? undefined : valueAt(fields, plan.id));
    if (id.length > LONGEST_SPACED_ID && /\s/.test(id)) {
      throw errorAt(this.input, line, `${quoted(id)} is too long for an id. Name the id's column with --id-field.`);
    }
    for (const name of this.unseen) if (valueAt(fields, name) !== undefined) this.unseen.delete(name);
    const text =
      plan.texts.length === 1
        ? textOf(valueAt(fields, plan.texts[0]))
        : [...new Set(plan.texts.map((name) => textOf(valueAt(fields, name))))].filter(Boolean).join('\n');
    const document: Document = { id, text };
    const title = plan.title && textOf(valueAt(fields, plan.title));
    if (title) document.title = title;
    if (plan.url && typeof fields[plan.url] === 'string' && fields[plan.url]) document.url = fields[plan.url] as string;
    this.hasText ||= text !== '' || Boolean(title);
    return document;
  }

  private planFor({ line, fields }: FileRecord): Plan {
    const keys = Object.keys(fields);
    const isFirst = this.firstKeys === undefined;
    this.firstKeys ??= keys;
    // pandas leaves the name of its index column empty.
    this.idName ??= keysNamed(keys, ID_NAMES)[0] ?? keys.find((key) => key === '');
    const sameKind = this.options.idField ? [] : ID_NAMES.filter((name) => name !== 'url');
    const id = [this.idName, ...keysNamed(keys, sameKind)].find(
      (name) => name !== undefined && valueAt(fields, name) !== undefined,
    );
    if (id === undefined) {
      const wanted = this.idName ? `"${this.idName}"` : 'id';
      const { message } = errorAt(this.input, line, `this record has no ${wanted} field. ${fieldsHint(keys)}`);
      throw isFirst ? new UnrecognisedRecords(`${message} Name the id with --id-field.`) : new InputError(message);
    }
    const others = keys.filter((key) => key !== id);
    const [url] = keysNamed(keys, ['url']);
    const asked = this.options.fields ?? this.defaultFields;
    if (asked) {
      const title = asked.find((name) => plainName(name) === 'title');
      return { keys, id, url, title, texts: asked.filter((name) => name !== title) };
    }
    const [title] = keysNamed(others, TITLE_NAMES);
    const known = keysNamed(others, TEXT_NAMES);
    this.hasKnownText ||= known.length > 0;
    if (this.hasKnownText) return { keys, id, url, title, texts: others.filter((key) => known.includes(key)) };
    const texts = others.filter((key) => key !== title && key !== url && typeof fields[key] === 'string');
    if (isFirst && texts.length > 0) {
      this.options.onNote?.(`${this.input.name}: indexing ${texts.join(', ')} as the text. Choose with --fields.`);
    }
    return { keys, id, url, title, texts };
  }
}

export async function* documentsFromRecords(
  input: Input,
  batches: AsyncIterable<FileRecord[]>,
  options: DocumentOptions,
  defaultFields?: string[],
): AsyncGenerator<Document[]> {
  const reader = new RecordReader(input, options, defaultFields);
  for await (const records of batches) yield reader.documentsOf(records);
  reader.finish();
}
