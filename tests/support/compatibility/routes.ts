import { poorerAnswer, stricterInput } from './schemas.ts';

const parametersOf = ({ parameters = [] }) =>
  new Map(parameters.map((parameter) => [`${parameter.in} parameter ${parameter.name}`, parameter]));

function* routeBreaks(sides, before, now) {
  if (!now) return yield 'the route is gone';
  if (now.security?.length && !before.security?.length) yield 'it now needs a token';

  const [oldParameters, parameters] = [parametersOf(before), parametersOf(now)];
  for (const [name, { schema }] of oldParameters)
    if (parameters.has(name)) yield* stricterInput(sides, name, schema, parameters.get(name).schema);
    else yield `${name} is gone`;
  for (const [name, { required }] of parameters)
    if (required && !oldParameters.get(name)?.required) yield `${name} is now required`;

  // @fastify/swagger calls every body required. One whose schema takes null may in fact be left out.
  const takesNull = ({ schema }) => [...stricterInput(sides, 'body', { type: 'null' }, schema)].length === 0;
  if (now.requestBody && !before.requestBody && !Object.values(now.requestBody.content).some(takesNull))
    yield 'it now needs a body';
  for (const [type, { schema }] of Object.entries(before.requestBody?.content ?? {})) {
    const body = now.requestBody?.content[type];
    if (body) yield* stricterInput(sides, 'body', schema, body.schema);
    else yield `it no longer takes ${type}`;
  }

  for (const [status, { content = {} }] of Object.entries(before.responses))
    for (const [type, { schema }] of Object.entries(content)) {
      const answer = now.responses[status]?.content?.[type];
      if (answer) yield* poorerAnswer(sides, 'answer', schema, answer.schema);
      else yield `it no longer answers ${status} with ${type}`;
    }
}

/** A sentence for each way in which a client of the `released` OpenAPI document could fail with the `current` one. */
export const breakingRouteChanges = (released, current) =>
  Object.entries(released.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, before]) =>
      [...routeBreaks({ released, current }, before, current.paths[path]?.[method])].map(
        (problem) => `${method.toUpperCase()} ${path}: ${problem}`,
      ),
    ),
  );
