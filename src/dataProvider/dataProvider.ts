import { createApi } from './api.ts';
import type { Backend } from './backend.ts';
import { createCrud, type Resources } from './crud.ts';
import { deliveryCommands } from './deliveryCommands.ts';
import type { Http } from './http.ts';
import { modelCommands } from './modelCommands.ts';
import { payoutCommands } from './payoutCommands.ts';
import { submissionCommands } from './submissionCommands.ts';
import { userCommands } from './userCommands.ts';

export type ConsoleDataProvider = ReturnType<typeof createDataProvider>;

/** react-admin's CRUD verbs, the business verbs by name, and `call` for any other endpoint of the contract. */
export function createDataProvider(http: Http, backend: Backend, resources: Resources) {
  const api = createApi(http, backend);
  const commands = {
    ...submissionCommands(http, api, backend),
    ...userCommands(api, backend),
    ...payoutCommands(http, api),
    ...modelCommands(http),
    ...deliveryCommands(http),
  };
  return Object.assign(createCrud(http, api, backend, resources), commands, { call: api });
}
