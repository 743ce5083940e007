import type { RequestOf } from '#contract/api/calls';
import type { AssignmentResult } from '#contract/api/submissions';
import type { UploadFields } from '#contract/api/uploads';
import type { Api } from './api.ts';
import type { Backend } from './backend.ts';
import { fileNameOf } from './fileName.ts';
import type { Http } from './http.ts';

type Verdict = RequestOf<'POST /submission/:id/review'>['body'];
type ExportChoice = RequestOf<'POST /submission/export'>['body'];

/** Where an answer does not list the successful ids, they are all those that it did not refuse. */
const completed = (ids: string[], result: AssignmentResult): AssignmentResult => ({
  ...result,
  successful_ids:
    result.successful_ids ??
    ids.filter((id) => !result.failed_assignments.some(({ submission_id }) => submission_id === id)),
});

/** A request that hangs would hold up the whole outbox. */
const sentAs = (token: string) => ({ token, signal: AbortSignal.timeout(20_000) });

export const submissionCommands = (http: Http, api: Api, backend: Backend) => ({
  review: (id: string, { review_ms, listened_ms, ...verdict }: Verdict) =>
    api('POST /submission/:id/review', {
      params: { id },
      body: backend.has('earshot') ? { ...verdict, review_ms, listened_ms } : verdict,
    }),

  /** The outbox uses these two. It sends as the user who decided, even if another has signed in since. */
  reviewAs: (token: string, id: string, body: Verdict) =>
    api('POST /submission/:id/review', { params: { id }, body, ...sentAs(token) }),

  undoAs: (token: string, id: string) => api('POST /review/:id/undo', { params: { id }, ...sentAs(token) }),

  /** A null reviewer unassigns. A recording in `shownAsPending` that someone has taken since is left with them. */
  async assign(ids: string[], reviewer_id: string | null, shownAsPending: string[] = []) {
    const guarded = backend.has('corrections') ? ids.filter((id) => shownAsPending.includes(id)) : [];
    const result: Omit<AssignmentResult, 'message'> = { successful_ids: [], failed_assignments: [] };
    for (const part of [
      { submission_ids: guarded, only_pending: true },
      { submission_ids: ids.filter((id) => !guarded.includes(id)) },
    ]) {
      if (!part.submission_ids.length) continue;
      const answer = await api('POST /submission/batch_assign', { body: { ...part, reviewer_id } });
      result.successful_ids.push(...completed(part.submission_ids, answer).successful_ids);
      result.failed_assignments.push(...answer.failed_assignments);
    }
    return result;
  },

  autoAssign: async (ids: string[]) =>
    completed(ids, await api('POST /submission/batch-auto-assign', { body: { submission_ids: ids } })),

  async exportArchive(body: ExportChoice) {
    const response = await http('POST', '/submission/export', { body });
    const name = fileNameOf(response.headers.get('content-disposition')) ?? 'submissions_export.zip';
    return { name, blob: await response.blob() };
  },

  /** `added` is false for a recording that was already here. */
  async upload(audio: File, fields: Pick<UploadFields, 'category' | 'source_path' | 'create_category'>) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields))
      if (value !== undefined) body.append(name, String(value));
    body.append('audio', audio, audio.name);
    const response = await http('POST', '/submission', { body });
    await response.arrayBuffer();
    return { added: response.status === 201 };
  },
});
