import type { FastifyRequest } from 'fastify';
import * as api from '#contract/api';
import { problemPhrase } from '#contract/api/problems';
import { limits } from '#contract/constants';
import type { Context } from '../../context.ts';
import { Refusal } from '../../errors.ts';
import { withTempDir, type TempDir } from '../../files/tempFiles.ts';
import { refuseForm, stillConnected } from '../../http/forms.ts';
import type { Route } from '../../http/route.ts';
import { importScoreFile, importScoreObjects } from './importScores.ts';
import { removeScores } from './removeScores.ts';

async function readForm(request: FastifyRequest, temp: TempDir) {
  if (!request.isMultipart()) throw Refusal.invalid('Send the scores as multipart/form-data.');
  const values = new Map<string, unknown>();
  let path: string | undefined;
  for await (const part of stillConnected(request).parts({
    limits: { fileSize: limits.scoreBytes, parts: 20 },
  })) {
    if (part.type === 'field') {
      values.set(part.fieldname, part.value);
      continue;
    }
    if (path || part.fieldname !== 'file') throw Refusal.invalid('Send one file, as "file".', 'file');
    ({ path } = await temp.save(part.file));
    if (part.file.truncated)
      throw Refusal.tooLarge(
        `The file is larger than the limit of ${limits.scoreBytes / 2 ** 20} MB. Split it.`,
      );
  }
  if (!path) throw Refusal.invalid('file: a file is required.', 'file');
  const { data, error } = api.ScoresFields.safeParse(Object.fromEntries(values), { error: problemPhrase });
  if (data) return { ...data, path };
  const [{ path: [field] = [], message = '' } = {}] = error.issues;
  throw Refusal.invalid(`${String(field)}: ${message}`, String(field));
}

export function scoreRoutes(route: Route, ctx: Context) {
  route(api.sendScores, ({ user, body }) => importScoreObjects(ctx, user, body.model, body.rows));
  route(api.deleteScores, ({ user, query }) => removeScores(ctx, user, query.model));
  route(api.uploadScores, ({ user, request }) =>
    withTempDir(ctx.tempRoot, async (temp) => {
      const form = await readForm(request, temp).catch(refuseForm(request));
      return importScoreFile(ctx, user, form);
    }),
  );
}
