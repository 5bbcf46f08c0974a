import { useEffect, useRef, useState } from 'preact/hooks';
import type { JobName, JobResult } from '../../jobs/jobs.js';
import type { Control } from '../../rankers/controls.js';
import { type Values, withValues } from './address.js';

type Answers = { [Name in JobName]: JobResult<Name> } & { controls: { controls: Control[] } };

/** A request that is no longer wanted gets this long to end, so that a moving slider shows results on its way. */
const PATIENCE_MS = 200;

export const apiUrl = (name: string, values: Values = {}): string => `/api/${name}?${withValues([], values)}`;

export async function call<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(url, init).catch(() => {
    throw new Error('The server does not answer. Is qrawl serve still running?');
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export function send<Answer>(method: 'POST' | 'PATCH' | 'DELETE', path: string, body: object = {}): Promise<Answer> {
  return call(`/api/${path}`, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
}

export interface Fetched<Answer> {
  /** The last answer, which stays while the next is on its way. */
  data?: Answer;
  error?: string;
  /** The request that `data` answers. */
  url?: string;
  version?: string;
  isLoading: boolean;
}

/** Asks again whenever the values or the version change. With no values it asks nothing. */
export function useApi<Name extends keyof Answers>(
  name: Name,
  values: Values | undefined,
  version: string,
): Fetched<Answers[Name]> {
  const url = values && apiUrl(name, values);
  const [state, setState] = useState<Omit<Fetched<Answers[Name]>, 'isLoading'>>({});
  const last = useRef<{ controller: AbortController; done: Promise<void> }>();

  useEffect(() => {
    let isWanted = true;
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    Promise.race([last.current?.done, patience]).then(() => {
      if (!isWanted) return;
      last.current?.controller.abort();
      if (url === undefined) return setState({});
      const controller = new AbortController();
      const done = call<Answers[Name]>(url, { signal: controller.signal })
        .then(
          (data) => ({ data }),
          ({ message }: Error) => ({ error: message }),
        )
        .then((outcome) => {
          if (!controller.signal.aborted) setState({ ...outcome, url, version });
        });
      last.current = { controller, done };
    });
    return () => {
      isWanted = false;
    };
  }, [url, version]);
  useEffect(() => () => last.current?.controller.abort(), []);

  if (url === undefined) return { isLoading: false };
  return { ...state, isLoading: state.url !== url || state.version !== version };
}
