// The two ends of an exchange. A call goes to the coordinator's inbox, and its answer to the worker's.
import type { Connection } from '../redis/connection.js';
import { Inbox, Sender } from '../redis/inbox.js';
import { TurnLost } from './host-frontier.js';
import type { Answer, Call, Exchange, Reply } from './messages.js';

const LOOK_EVERY_MS = 1000;
/** A coordinator reconnects a moment after Redis is back. */
const LOOKS_TO_BE_SURE = 4;
/** A Redis that restarts may have lost the call or its answer. */
const MOST_LOOKS = 60;

export interface Answerer {
  inbox: string;
  close(): Promise<void>;
}

export function answerCalls(
  connection: Connection,
  serve: (exchange: Exchange) => Promise<Reply>,
  onError: (error: unknown) => void,
): Answerer {
  const senders = new Map<string, Sender<Answer>>();
  async function answer({ id, from, exchange }: Call): Promise<void> {
    if (!senders.has(from)) senders.set(from, new Sender(connection, from));
    await senders.get(from)!.send({ id, reply: await serve(exchange) });
  }
  const inbox = new Inbox<Call>(connection, (call) => answer(call).catch(onError));
  return {
    inbox: inbox.name,
    async close() {
      await Promise.all([inbox.close(), ...[...senders.values()].map((sender) => sender.discard())]);
    },
  };
}

/** A worker's line to one coordinator. */
export class Caller {
  readonly #desk: Sender<Call>;
  readonly #inbox: Inbox<Answer>;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #calls = 0;

  constructor(connection: Connection, desk: string) {
    this.#desk = new Sender(connection, desk);
    this.#inbox = new Inbox(connection, ({ id, reply }) => this.#waiting.get(id)?.(reply));
  }

  call(exchange: Exchange): Promise<Reply> {
    const id = ++this.#calls;
    let timer: NodeJS.Timeout;
    return new Promise<Reply>((resolve, reject) => {
      let looks = 0;
      let absences = 0;
      const look = async () => {
        absences = (await this.#desk.isRead()) ? 0 : absences + 1;
        if (absences === LOOKS_TO_BE_SURE || ++looks === MOST_LOOKS) reject(new TurnLost());
        else if (this.#waiting.has(id)) lookLater();
      };
      const lookLater = () => {
        timer = setTimeout(() => look().catch(reject), LOOK_EVERY_MS).unref();
      };
      this.#waiting.set(id, resolve);
      this.#desk.send({ id, from: this.#inbox.name, exchange }).catch(reject);
      lookLater();
    }).finally(() => {
      clearTimeout(timer);
      this.#waiting.delete(id);
    });
  }

  async close(hasCrawlEnded: boolean): Promise<void> {
    await Promise.all([this.#inbox.close(), hasCrawlEnded ? this.#desk.discard() : this.#desk.close()]);
  }
}
