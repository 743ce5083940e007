import type { FastifyRequest } from 'fastify';
import * as api from '#contract/api';
import type { Context } from '../../../context.ts';
import { Refusal } from '../../../errors.ts';
import { refuseForm, stillConnected } from '../../../http/forms.ts';
import type { Route } from '../../../http/route.ts';
import { modelClasses, suggestSounds } from '../../categories/index.ts';
import { startDownload } from './download.ts';
import { MODEL_BYTES, readModel, saveModel } from './file.ts';
import { modelStatus } from './status.ts';

async function readUploadedModel(request: FastifyRequest) {
  const part =
    request.isMultipart() && (await stillConnected(request).file({ limits: { fileSize: MODEL_BYTES + 1 } }));
  if (!part) throw Refusal.invalid('Send the model as "file", in multipart/form-data.', 'file');
  return readModel(part.file);
}

export function modelRoutes(route: Route, ctx: Context) {
  route(api.getModel, () => modelStatus(ctx));
  route(api.downloadModel, async ({ user }) => {
    await startDownload(ctx, user);
    return modelStatus(ctx);
  });
  route(api.uploadModel, async ({ user, request }) => {
    await saveModel(ctx, user, await readUploadedModel(request).catch(refuseForm(request)));
    return modelStatus(ctx);
  });
  route(api.listModelClasses, async ({ query: { name = '' } }) => {
    const classes = await modelClasses(ctx.db);
    return { classes, suggested: suggestSounds(name, classes) };
  });
}
