import { expect, test } from 'vitest';
import { program } from '../../server/cli/program.ts';
import { breakingCommandChanges, describeCommands } from '../support/compatibility/commands.ts';
import { releasedCommands, releasedRoutes } from '../support/compatibility/released.ts';
import { breakingRouteChanges } from '../support/compatibility/routes.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();

test('every released route takes what it took, and answers with what it did', async () => {
  expect(breakingRouteChanges(releasedRoutes(), await app.anonymous.ok.get('/openapi.json'))).toEqual([]);
});

test('every released command takes the arguments and flags that it took', () => {
  expect(breakingCommandChanges(releasedCommands(), describeCommands(program))).toEqual([]);
});
