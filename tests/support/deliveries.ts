import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { PART_BYTES, partCount } from '#contract/deliveries';
import { advanceDeliveries } from '../../server/modules/deliveries/index.ts';

/** A ZIP of these files, each given as text or bytes. */
export const zipOf = (files, options) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])),
      options,
    ),
  );

export function sendFile(admin, path, bytes, name = 'part') {
  const form = new FormData();
  form.set('file', new Blob([bytes]), name);
  return admin.put(path, form);
}

let drafts = 0;

/** Adds a draft for a ZIP, and gives it with calls for its steps. With `parts`, only those are sent. */
export async function draftOf(admin, zip, { parts = undefined, ...fields } = {}) {
  const body = {
    name: `Batch ${++drafts}`,
    company: 'Acme',
    source: 'zip',
    source_name: 'batch.zip',
    size: zip.length,
  };
  const draft = await admin.ok.post('/admin/deliveries', { ...body, ...fields });
  const path = `/admin/deliveries/${draft.id}`;
  const send = (number, bytes = zip, by = admin) =>
    sendFile(by, `${path}/parts/${number}`, bytes.subarray(number * PART_BYTES, (number + 1) * PART_BYTES));
  for (const number of parts ?? Array(partCount(zip.length)).keys()) await send(number);
  return {
    ...draft,
    path,
    send,
    read: () => admin.ok.get(path),
    preview: (choices = {}) => admin.ok.post(`${path}/preview`, choices),
    start: (choices = {}) => admin.ok.post(`${path}/start`, choices),
    statement: async () => readStatement(await admin.ok.get(`${path}/statement`)),
    /** Its recordings, by their file's name. */
    async recordings() {
      const { data } = await admin.ok.get(`/submission/all?limit=1000&delivery_id=${draft.id}`);
      return Object.fromEntries(data.map((row) => [row.original_name, row]));
    },
  };
}

export const readStatement = (bytes) => parse(bytes, { bom: true, columns: true });

/** The tests' app runs no background jobs by itself. */
export const runJob = (ctx, signal = new AbortController().signal) => advanceDeliveries(ctx, signal);

/** Takes a ZIP of these files all the way in. */
export async function deliver(app, files, { choices = {}, ...fields } = {}) {
  const delivery = await draftOf(app.admin, zipOf(files), fields);
  await delivery.start(choices);
  await runJob(app.ctx);
  return delivery;
}
