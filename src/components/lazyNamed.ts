import { type ComponentType, lazy } from 'react';
import { loadAllMessages } from '../i18n/index.ts';

/** A part of the console could not be fetched: the network is down, or an upgrade has replaced the file. */
export class ScriptError extends Error {}

/** React.lazy for a named export. It also waits for the messages that the first load leaves out. */
export const lazyNamed = <Name extends string, Props = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
) =>
  lazy(async () => {
    const [module] = await Promise.all([load(), loadAllMessages()]).catch((cause: unknown) => {
      throw new ScriptError('', { cause });
    });
    return { default: module[name] };
  });
