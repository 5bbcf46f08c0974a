import { Console } from 'node:console';
import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { InputError } from '@qrawl/errors';
import { userCache } from '@qrawl/files';
import type { Jiti } from 'jiti';
import * as authoring from '../authoring.js';
import type { Stage } from '../define/stage.js';
import type { Step } from './registry.js';

export const CODE_FILE = /\.[cm]?[jt]s$/;

export interface UserStep {
  step: Step;
  /** The file, and every file that it names, however indirectly. */
  files: string[];
}

/** Loads a user's model or stage afresh. Its `qrawl/ranking` is this running copy, wherever the file is. */
export async function loadUserStep(file: string): Promise<UserStep> {
  const source = readFileSync(file, 'utf8');
  // A thread's stdout joins the process's, which may be a run.
  if (!isMainThread) globalThis.console = new Console(process.stderr);
  const { createJiti } = await import('jiti');
  const jiti = createJiti(file, {
    moduleCache: false,
    // Not its default, the temporary folder, where another user could plant code.
    fsCache: resolve(userCache(), 'rankers'),
    virtualModules: {
      'qrawl/ranking': { ...authoring },
      'qrawl/indexer': await import('@qrawl/indexer'),
      'qrawl/errors': await import('@qrawl/errors'),
    },
  });
  let exported: unknown;
  try {
    const module = await jiti.evalModule(source, { filename: file, async: true, forceTranspile: true });
    exported = (module as { default?: unknown }).default ?? module;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message.replace(/\s*\n\s*/g, ' ') : String(cause);
    throw new InputError(`Cannot load the ranker ${file}: ${reason}`, { cause });
  }
  if (!['weigh', 'weighFields', 'prepare'].some((method) => typeof Object(exported)[method] === 'function')) {
    throw new InputError(
      `${file} must export default defineModel({...}) or defineStage({...}): qrawl new ranker writes one.`,
    );
  }
  const step = exported as Step;
  return { step: 'prepare' in step ? notingBareOrder(step, file) : step, files: filesNamedBy(file, jiti) };
}

/** Hits are sorted by score after every stage, so one that only reorders them would quietly do nothing. */
function notingBareOrder(stage: Stage, file: string): Stage {
  return {
    ...stage,
    async prepare(params, context) {
      const run = await stage.prepare(params, context);
      let isTold = false;
      function tell(): void {
        if (!isTold)
          context.note(
            `${basename(file)} changed the order of hits and no score, which has no effect: hits are ranked by score.`,
          );
        isTold = true;
      }
      return async (input) => {
        const given = new Map(input.hits.map(({ doc, score }, place) => [doc, { score, place }]));
        const result = await run(input);
        const hits = Array.isArray(result) ? result : result?.hits;
        if (!Array.isArray(hits) || hits.some((hit) => !hit || given.get(hit.doc)?.score !== hit.score)) return result;
        const was = hits.map(({ doc }) => given.get(doc)!);
        if (was.some(({ score, place }, i) => i > 0 && score > was[i - 1].score && place < was[i - 1].place)) tell();
        return result;
      };
    },
  };
}

const IMPORTED = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]+)["'`]/g;
const FILE_NAME = /["'`]([^"'`\n\0]{1,200}\.\w{1,8})["'`]/g;

/**
 * Follows imports, and strings that are the names of files, such as weights that a stage reads. Reading the text
 * may find a file too many, which only means that a run is made again. A package counts by its entry file.
 */
function filesNamedBy(entry: string, jiti: Jiti): string[] {
  const files = new Set([entry]);
  for (const file of files) {
    if (!CODE_FILE.test(file) || (file !== entry && file.includes('node_modules'))) continue;
    const source = readFileSync(file, 'utf8');
    for (const [, name] of source.matchAll(IMPORTED)) {
      const url = name.startsWith('qrawl/')
        ? undefined
        : jiti.esmResolve(name, { parentURL: pathToFileURL(file), try: true });
      if (url?.startsWith('file:') && isFile(fileURLToPath(url))) files.add(fileURLToPath(url));
    }
    for (const [, name] of source.matchAll(FILE_NAME)) {
      for (const path of [resolve(dirname(file), name), resolve(name)]) if (isFile(path)) files.add(path);
    }
  }
  return [...files];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
