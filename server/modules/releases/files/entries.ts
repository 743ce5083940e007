import { BYTE_ORDER_MARK, csvLine } from '#contract/csv';
import type { Context, Progress } from '../../../context.ts';
import { spool } from '../../../files/spool.ts';
import type { TempDir } from '../../../files/tempFiles.ts';
import type { ZipEntry } from '../../../files/zip/write.ts';
import { audioReader, pseudonymOf } from '../../datasets/index.ts';
import { recordEvent } from '../../events/index.ts';
import { releaseCounter } from '../counts.ts';
import { audioMaker } from './audio.ts';
import { releaseCard } from './card.ts';
import { deletionList } from './deletions.ts';
import type { ReleaseExport } from './deliver.ts';
import { audioPath, fileNames, metadataPath } from './layout.ts';
import { memberBatches, removedSince } from './members.ts';
import { metadataLine } from './metadata.ts';

const headers = new Map([
  [
    fileNames.attribution,
    BYTE_ORDER_MARK + csvLine(['file', 'creator', 'title', 'source_url', 'license', 'changes']),
  ],
  [fileNames.amendments, BYTE_ORDER_MARK + csvLine(['id', 'file', 'change'])],
]);

/** Collects the lines of the metadata and CSV files. A file exists from its first line on. */
function lineFiles(temp: TempDir) {
  const files = new Map<string, ReturnType<typeof spool>>();
  async function add(name: string, line: string) {
    const header = files.has(name) ? '' : (headers.get(name) ?? '');
    const file = files.get(name) ?? spool(temp);
    files.set(name, file);
    await file.add(Buffer.from(header + line));
  }
  return { files, add };
}

/** What an export held. `sent` counts the audio files, and `to_delete` the lines of the list of deletions. */
export interface ExportReport {
  recordings: number;
  sent: number;
  withdrawn: number;
  muted: number;
  to_delete: number;
}

/**
 * Yields a release's files in Hugging Face's audiofolder layout. With `since`, the audio that its holder already has is
 * left out, a list of what to delete is added, and every other file is the same as in a whole export.
 */
export async function* releaseEntries(
  ctx: Context,
  temp: TempDir,
  wanted: ReleaseExport,
  progress: Progress,
): AsyncGenerator<ZipEntry, ExportReport> {
  const { actor, release, since } = wanted;
  const report = { recordings: 0, sent: 0, withdrawn: 0, muted: 0, to_delete: 0 };
  const [counter, lines, deletions] = [releaseCounter(), lineFiles(temp), deletionList(temp)];
  const reader = audioReader(ctx, audioMaker(ctx, temp, wanted), progress.signal);

  for await (const { clip: member, audio } of reader.read(memberBatches(ctx.db, release, since))) {
    const { id, side, frozen, held } = member;
    if (!audio || !frozen) {
      report.withdrawn += 1;
      await lines.add(
        fileNames.amendments,
        csvLine([id, audioPath(side, id, member.released_ext), 'withdrawn']),
      );
      await deletions.compare(id, held && { ...held, mutes: null });
      continue;
    }
    const path = audioPath(side, id, audio.ext);
    if (!audio.isHeld) {
      yield { name: path, content: audio.content };
      report.sent += 1;
    }
    await deletions.compare(id, held, path);
    await lines.add(metadataPath(side), metadataLine(ctx, release, { ...member, frozen }, audio));
    if (audio.mutedSince) {
      report.muted += 1;
      await lines.add(fileNames.amendments, csvLine([id, path, 'muted']));
    }
    if (frozen.credit) {
      const { creator, title, source_url } = frozen.credit;
      const changes = audio.mutes.length
        ? 'Converted to WAV, and partly muted'
        : release.choices.originals
          ? ''
          : 'Converted to WAV';
      const credited = creator || pseudonymOf(ctx, member.contributor_id);
      await lines.add(
        fileNames.attribution,
        csvLine([path, credited, title, source_url, frozen.license, changes]),
      );
    }
    counter.add({ ...member, frozen: { ...frozen, mutes: audio.mutes } });
    report.recordings += 1;
    progress.report(report.recordings + report.withdrawn, release.summary.recordings);
  }

  for (const [name, file] of lines.files) yield { name, content: await file.close() };
  yield { name: fileNames.card, content: Buffer.from(releaseCard(release, counter.counts(), report)) };
  if (since) {
    for await (const { id, held } of removedSince(ctx.db, release, since)) await deletions.compare(id, held);
    const { content, count } = await deletions.close(since, [...lines.files.keys()]);
    report.to_delete = count;
    yield { name: fileNames.deletions, content };
  }
  await reader.check();
  progress.report(release.summary.recordings, release.summary.recordings);
  const data = { release_id: release.id, name: release.name, count: report.sent };
  await recordEvent(ctx.db, ctx.now(), actor, { type: 'release_exported', data });
  return report;
}
