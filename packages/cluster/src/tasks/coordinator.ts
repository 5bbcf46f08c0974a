import type { ClusterOptions } from '../options.js';
import { type Connection, connect } from '../redis/connection.js';
import { Dispatcher } from './dispatcher.js';

/** What a coordinator holds for the length of a command. */
export interface Coordinator {
  connection: Connection;
  dispatcher: Dispatcher;
  close(): Promise<void>;
}

export async function openCoordinator(queue: string, options: ClusterOptions): Promise<Coordinator> {
  const connection = await connect(options);
  try {
    const dispatcher = await Dispatcher.open(connection, queue, options);
    return { connection, dispatcher, close: () => dispatcher.close().finally(connection.close) };
  } catch (error) {
    connection.close();
    throw error;
  }
}
