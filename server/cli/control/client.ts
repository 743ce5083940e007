import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { hasCode, messageOf, Refusal, type RefusalKind } from '../../errors.ts';
import { dataPaths } from '../../files/dataFolder.ts';
import type { Run } from './operations.ts';

export type ControlLine =
  { progress: [number, number] } | { result: unknown } | { error: string; kind?: RefusalKind };

export interface RunningServer {
  port: number;
  secret: string;
  address: string;
}

/** Reads how to reach the folder's server. Call it only while another process holds the lock, or the file is stale. */
export function runningServer(folder: string): RunningServer | null {
  try {
    return JSON.parse(readFileSync(dataPaths(folder).control, 'utf8')) as RunningServer;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return null;
    throw Refusal.forbidden(`Only the owner of ${folder} can reach its server: ${messageOf(error)}`);
  }
}

export function isListening({ port }: RunningServer) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

const serverStopped = () =>
  Refusal.unavailable('The server stopped before it answered. Run the command again.');

/** Runs operations in a running server, which answers with a JSON line for each step of progress and for the result. */
export const runOn = ({ port, secret }: RunningServer) =>
  (async (name, args, progress) => {
    const options = { host: '127.0.0.1', port, method: 'POST', path: `/${name}`, signal: progress?.signal };
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) =>
        request({ ...options, headers: { authorization: `Bearer ${secret}` } }, resolve)
          .on('error', reject)
          .end(JSON.stringify(args ?? {})),
      );
      if (response.statusCode !== 200)
        throw Refusal.unavailable(
          `The running server refused the command (${response.statusCode}). Restart it.`,
        );
      let last: ControlLine | undefined;
      for await (const text of createInterface({ input: response })) {
        last = JSON.parse(text) as ControlLine;
        if ('progress' in last) progress?.report(...last.progress);
      }
      if (!last || 'progress' in last) throw serverStopped();
      if ('error' in last) throw last.kind ? new Refusal(last.kind, last.error) : new Error(last.error);
      return last.result;
    } catch (error) {
      throw hasCode(error, 'ECONNREFUSED', 'ECONNRESET', 'EPIPE') ? serverStopped() : error;
    }
  }) as Run;
