import { isDeepStrictEqual } from 'node:util';

// Compares two versions of a JSON Schema. `sides` holds the two OpenAPI documents, as `released` and `current`,
// and each function yields a sentence for each change that could break a client.

const TYPES = ['object', 'array', 'string', 'number', 'boolean', 'null'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** The keywords that only describe, and those that are compared by a rule of their own below. */
const KNOWN = new Set([
  ...['description', 'title', 'examples', 'deprecated', 'default', 'type', 'enum', 'properties', 'required'],
  ...['additionalProperties', 'items', 'prefixItems', ...LOWER_BOUNDS, ...UPPER_BOUNDS],
]);

/** A schema as a list of schemas that each have one type and no union or reference. */
function alternatives(schema, document) {
  const { $ref, anyOf, oneOf, const: constant, ...rest } = schema;
  const members = $ref ? [document.components.schemas[$ref.split('/').at(-1)]] : (anyOf ?? oneOf);
  if (members) return members.flatMap((member) => alternatives({ ...rest, ...member }, document));
  if (constant !== undefined) rest.enum = [constant];
  return [rest.type ?? TYPES].flat().map((type) => ({ ...rest, type }));
}

const fitsType = (narrow, wide) =>
  narrow.type === wide.type || (narrow.type === 'integer' && wide.type === 'number');

/** The problems with whichever of the `candidates` comes closest. */
const closest = (candidates, compare) =>
  candidates.map((candidate) => [...compare(candidate)]).sort((a, b) => a.length - b.length)[0];

/** Notes a pair of references, so that a schema that contains itself is compared once. Null if it was seen. */
function entering(sides, before, now) {
  if (!before.$ref) return sides;
  const pair = `${before.$ref} ${now.$ref}`;
  return sides.seen?.includes(pair) ? null : { ...sides, seen: [...(sides.seen ?? []), pair] };
}

function* stricterAlternative(sides, at, before, now) {
  for (const bound of LOWER_BOUNDS)
    if (now[bound] > (before[bound] ?? -Infinity)) yield `${at} has a higher ${bound}`;
  for (const bound of UPPER_BOUNDS)
    if (now[bound] < (before[bound] ?? Infinity)) yield `${at} has a lower ${bound}`;
  if (now.enum && !before.enum) yield `${at} now takes only listed values`;
  for (const value of (now.enum && before.enum) ?? [])
    if (!now.enum.includes(value)) yield `${at} no longer takes ${JSON.stringify(value)}`;
  // Whether one pattern or format allows all that another did cannot be worked out, so any change counts.
  for (const [keyword, value] of Object.entries(now))
    if (!KNOWN.has(keyword) && !isDeepStrictEqual(value, before[keyword])) yield `${at} has a new ${keyword}`;

  for (const name of now.required ?? [])
    if (!before.required?.includes(name)) yield `${at}.${name} is now required`;
  for (const [name, field] of Object.entries(before.properties ?? {}))
    if (now.properties?.[name]) yield* stricterInput(sides, `${at}.${name}`, field, now.properties[name]);
    else yield `${at}.${name} is gone`;
  if (now.additionalProperties === false && before.additionalProperties !== false)
    yield `${at} now refuses unknown fields`;
  for (const keyword of ['items', 'additionalProperties'])
    if (typeof now[keyword] === 'object' && before[keyword] !== false)
      yield* stricterInput(sides, `${at}[]`, before[keyword] ?? {}, now[keyword]);
  for (const [index, item] of (now.prefixItems ?? []).entries())
    yield* stricterInput(sides, `${at}[${index}]`, before.prefixItems?.[index] ?? before.items ?? {}, item);
}

/** An input must still take every value that it took, and mean the same when it is left out. */
export function* stricterInput(outer, at, before, now) {
  const sides = entering(outer, before, now);
  if (!sides) return;
  if ('default' in before && !isDeepStrictEqual(before.default, now.default))
    yield `${at} has another default`;
  const accepted = alternatives(now, sides.current);
  for (const old of alternatives(before, sides.released))
    yield* (
      closest(
        accepted.filter((each) => fitsType(old, each)),
        (each) => stricterAlternative(sides, at, old, each),
      ) ?? [`${at} no longer takes ${old.type}`]
    );
}

function* poorerAlternative(sides, at, before, now) {
  if (before.format && now.format !== before.format) yield `${at} is no longer ${before.format}`;
  for (const [name, field] of Object.entries(before.properties ?? {})) {
    if (!now.properties?.[name]) yield `${at}.${name} is gone`;
    else if (before.required?.includes(name) && !now.required?.includes(name))
      yield `${at}.${name} may now be missing`;
    else yield* poorerAnswer(sides, `${at}.${name}`, field, now.properties[name]);
  }
  for (const keyword of ['items', 'additionalProperties'])
    if (typeof before[keyword] === 'object')
      yield* poorerAnswer(sides, `${at}[]`, before[keyword], now[keyword] || {});
}

/** An answer must keep its fields and their types. It may gain fields, and a list of values may grow. */
export function* poorerAnswer(outer, at, before, now) {
  const sides = entering(outer, before, now);
  if (!sides) return;
  const [promised, given] = [alternatives(before, sides.released), alternatives(now, sides.current)];
  for (const each of given)
    if (!promised.some((old) => fitsType(each, old))) yield `${at} may now be ${each.type}`;
  for (const old of promised)
    yield* (
      closest(
        given.filter((each) => fitsType(each, old)),
        (each) => poorerAlternative(sides, at, old, each),
      ) ?? (['object', 'array'].includes(old.type) ? [`${at} is no longer an ${old.type}`] : [])
    );
}
