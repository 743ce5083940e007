import { type ComponentType, lazy } from 'react';

/** React.lazy for a named export. */
export const lazyNamed = <Name extends string, Props = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
) => lazy(async () => ({ default: (await load())[name] }));
