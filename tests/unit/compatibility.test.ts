import { describe, expect, test } from 'vitest';
import { breakingCommandChanges } from '../support/compatibility/commands.ts';
import { releasedCommands, releasedRoutes } from '../support/compatibility/released.ts';
import { breakingRouteChanges } from '../support/compatibility/routes.ts';

// These prove that the comparison in tests/api/compatibility.test.ts notices each kind of break.

const json = (holder) => holder.content['application/json'].schema;

/** What the comparison says after `change` has edited a copy of the released document. */
function routesAfter(change) {
  const document = releasedRoutes();
  const route = (path) => document.paths[`/api/v1${path}`];
  const [list, review] = [route('/submission/all').get, route('/submission/{id}/review').post];
  change({
    document,
    route,
    list,
    review,
    query: Object.fromEntries(list.parameters.map((parameter) => [parameter.name, parameter])),
    body: json(review.requestBody),
    answer: json(review.responses[200]),
    row: json(list.responses[200]).properties.data.items,
    batch: json(route('/submission/batch_assign').post.requestBody).properties.submission_ids,
  });
  return breakingRouteChanges(releasedRoutes(), document);
}

const newBody = (schema) => ({ required: true, content: { 'application/json': { schema } } });

describe('routes', () => {
  test.each([
    ['GET /api/v1/submission/all: the route is gone', ({ route }) => delete route('/submission/all').get],
    ['the route is gone', ({ document }) => delete document.paths['/api/v1/category/nested']],
    ['it now needs a token', ({ route }) => (route('/config').get.security = [{ bearer: [] }])],
    ['query parameter sort_order is gone', ({ list }) => list.parameters.pop()],
    ['query parameter q is now required', ({ query }) => (query.q.required = true)],
    [
      'parameter new is now required',
      ({ list }) => list.parameters.push({ in: 'query', name: 'new', required: true }),
    ],
    ['q has a lower maxLength', ({ query }) => (query.q.schema.maxLength = 199)],
    ['q has a higher minLength', ({ query }) => (query.q.schema.minLength = 1)],
    ['q has a new pattern', ({ query }) => (query.q.schema.pattern = '^a')],
    ['q has a new format', ({ query }) => (query.q.schema.format = 'email')],
    ['q now takes only listed values', ({ query }) => (query.q.schema.const = 'a')],
    ['skip has a higher minimum', ({ query }) => (query.skip.schema.minimum = 1)],
    ['skip has a new multipleOf', ({ query }) => (query.skip.schema.multipleOf = 10)],
    ['limit has a lower maximum', ({ query }) => (query.limit.schema.maximum = 100)],
    ['limit has another default', ({ query }) => (query.limit.schema.default = 10)],
    ['status no longer takes "pending"', ({ query }) => query.status.schema.enum.shift()],
    ['start_date has a new', ({ query }) => query.start_date.schema.anyOf.pop()],
    [
      'it now needs a body',
      ({ route }) => (route('/admin/payout/run').post.requestBody = newBody({ type: 'object' })),
    ],
    ['it no longer takes application/json', ({ review }) => delete review.requestBody],
    ['body.notes is gone', ({ body }) => delete body.properties.notes],
    ['body.notes is now required', ({ body }) => body.required.push('notes')],
    ['body.notes no longer takes null', ({ body }) => body.properties.notes.anyOf.pop()],
    [
      'body.review_ms no longer takes number',
      ({ body }) => (body.properties.review_ms.anyOf[0].type = 'integer'),
    ],
    ['body now refuses unknown fields', ({ body }) => (body.additionalProperties = false)],
    ['body.submission_ids has a lower maxItems', ({ batch }) => (batch.maxItems = 5)],
    ['body.submission_ids[] has a lower maxLength', ({ batch }) => (batch.items.maxLength = 5)],
    [
      'it no longer answers 200',
      ({ review }) => (review.responses = { ...review.responses, 200: undefined }),
    ],
    ['answer.notes is gone', ({ answer }) => delete answer.properties.notes],
    ['answer.reviewer.email is gone', ({ answer }) => delete answer.properties.reviewer.properties.email],
    ['answer.data[].status is gone', ({ row }) => delete row.properties.status],
    [
      'answer.data[].name is gone',
      ({ document }) => delete document.components.schemas.NestedCategory.properties.name,
    ],
    ['answer.id may now be missing', ({ answer }) => answer.required.shift()],
    ['answer.id may now be number', ({ answer }) => (answer.properties.id.type = 'number')],
    ['answer.id may now be null', ({ answer }) => (answer.properties.id.type = ['string', 'null'])],
    [
      'answer.reviewed_at is no longer date-time',
      ({ answer }) => (answer.properties.reviewed_at.format = 'date'),
    ],
  ])('notices that %s', (problem, change) => {
    expect(routesAfter(change)).toContainEqual(expect.stringContaining(problem));
  });

  test('allows additions, and inputs that take more', () => {
    const problems = routesAfter(({ document, route, list, query, body, answer }) => {
      document.paths['/api/v1/new'] = { get: list };
      list.parameters.push({ in: 'query', name: 'new', required: false, schema: { type: 'string' } });
      query.status.schema.enum.push('new');
      query.skip.schema.type = 'number';
      delete query.q.schema.maxLength;
      body.required = [];
      body.properties.new = answer.properties.new = { type: 'string' };
      answer.properties.notes.type = 'string';
      answer.properties.decision.enum.push('new');
      route('/admin/payout/run').post.requestBody = newBody({
        anyOf: [{ type: 'object' }, { type: 'null' }],
      });
    });
    expect(problems).toEqual([]);
  });
});

describe('commands', () => {
  function commandsAfter(change) {
    const commands = releasedCommands();
    change({ commands, token: commands['earshot token'], serve: commands['earshot serve'] });
    return breakingCommandChanges(releasedCommands(), commands);
  }

  test.each([
    ['earshot user add: the command is gone', ({ commands }) => delete commands['earshot user add']],
    ['earshot serve: --port is gone', ({ serve }) => delete serve.flags['--port']],
    ['earshot serve: --port is now required', ({ serve }) => (serve.flags['--port'].required = true)],
    ['earshot serve: --new is now required', ({ serve }) => (serve.flags['--new'] = { required: true })],
    ['earshot serve: --port now takes no value', ({ serve }) => (serve.flags['--port'].value = 'none')],
    ['earshot serve: --demo now takes a value', ({ serve }) => (serve.flags['--demo'].value = 'required')],
    ['earshot serve: --port now takes only 80', ({ serve }) => (serve.flags['--port'].choices = ['80'])],
    [
      'earshot serve: argument DIR is now required',
      ({ serve }) => serve.arguments.push({ name: 'DIR', required: true }),
    ],
    ['earshot token: argument EMAIL is gone', ({ token }) => token.arguments.pop()],
    ['earshot token: --scope no longer takes full', ({ token }) => token.flags['--scope'].choices.shift()],
    [
      'earshot token: --scope has another default',
      ({ token }) => (token.flags['--scope'].default = 'upload'),
    ],
  ])('notices that %s', (problem, change) => {
    expect(commandsAfter(change)).toEqual([problem]);
  });

  test('allows new commands, flags and choices', () => {
    const problems = commandsAfter(({ commands, token, serve }) => {
      commands['earshot new'] = token;
      serve.flags['--new'] = serve.flags['--demo'];
      token.flags['--scope'].choices.push('new');
    });
    expect(problems).toEqual([]);
  });
});
