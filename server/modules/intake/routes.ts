import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { withTempDir } from '../../files/tempFiles.ts';
import type { Route } from '../../http/route.ts';
import { readSubmission } from '../reviews/index.ts';
import { receive } from './receive.ts';
import { readUploadForm } from './uploadForm.ts';

export function intakeRoutes(route: Route, ctx: Context) {
  route(api.uploadSubmission, ({ user, principal, request, reply }) =>
    withTempDir(ctx.tempRoot, async (temp) => {
      const upload = await readUploadForm(request, temp);
      if (upload.fields.create_category && principal.scope !== 'full')
        throw Refusal.forbidden('This token may not create categories.');
      const receipt = await receive(ctx, user, temp, upload);
      if (receipt.outcome !== 'added') reply.code(200);
      const submission = await readSubmission(ctx, user, orNotFound(receipt.id, 'Submission'));
      if (principal.scope === 'full') return submission;
      // A limited token learns the status, but nothing about the staff, and no name that it did not send.
      const name = upload.fields.contributor;
      const contributor = submission.contributor && name ? { id: submission.contributor.id, name } : null;
      const { history, gold, reason, consent, delivery, ...shown } = submission;
      return { ...shown, contributor, assigned_reviewer: null, review: null };
    }),
  );
}
