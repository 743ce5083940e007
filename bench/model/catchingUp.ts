import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { modelPath } from '../../tests/support/model.ts';
import { fixed, guide, quantile, timed } from '../scale/report.ts';
import { newSite } from '../scale/site.ts';

const DECISIONS = 60;

/** Imports the clips into a running server. Then, while any model works through them, it lists and decides. */
async function measure(recordings, withModel) {
  const site = await newSite(true);
  if (withModel) await site.command('model', 'install', modelPath);
  const figures = await site.serve(async ({ admin }) => {
    const manifest = ['--manifest', path.join(recordings, 'manifest.csv'), '--create-categories'];
    const imported = await timed(() => site.command('import', recordings, ...manifest));
    const { data: pending } = await admin(`/submission/all?status=pending&limit=${DECISIONS}`);
    const [lists, decisions] = [[], []];
    for (const { id } of pending) {
      lists.push((await timed(() => admin('/submission/all?status=pending'))).ms);
      const decideAndRead = () =>
        admin(`/submission/${id}/review`, { decision: 'approve' }).then(() => admin(`/submission/${id}`));
      decisions.push((await timed(decideAndRead)).ms);
      await sleep(50);
    }
    const { waiting } = await admin('/admin/model');
    return {
      seconds: imported.ms / 1000,
      list: quantile(lists, 0.95),
      decide: quantile(decisions, 0.95),
      waiting,
    };
  });
  await site.remove();
  return figures;
}

export async function catchingUp(recordings) {
  const [plain, busy] = [await measure(recordings, false), await measure(recordings, true)];
  const beside = (name, unit) =>
    `${fixed(busy[name])} ${unit}, and ${fixed(plain[name])} ${unit} without the model`;
  guide(busy.seconds <= 1.15 * plain.seconds, `the import: ${beside('seconds', 's')} (at most 1.15 times)`);
  guide(busy.list < 100, `a list, p95: ${beside('list', 'ms')} (under 100 ms)`);
  guide(busy.decide < 250, `a decision and reading a clip, p95: ${beside('decide', 'ms')} (under 250 ms)`);
  guide(busy.waiting > 0, `the model still had ${busy.waiting} recordings to score at the end`);
}
