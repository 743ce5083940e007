import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { Refusal } from '../../errors.ts';
import { mapConcurrent } from '../../files/mapConcurrent.ts';
import type { FolderEntry } from '../../manifests/walk.ts';
import type { Finding } from '../../modules/releases/index.ts';
import { dataOption, withData } from '../connect.ts';
import { withProgress } from '../terminal.ts';
import { listFiles } from './listFiles.ts';
import { counted, print } from './print.ts';

const CHECKED_AT_ONCE = 4;

const ARCHIVE = /\.(zip|tar|tgz|tar\.\w+|7z|rar)$/i;
const TEST_FOLDER = /^(test|testing|eval|evaluation)([-_ ]?(set|data|split))?$/i;
const OTHER_FOLDER = /^(train|training|validation|valid|val|dev)([-_ ]?(set|data|split))?$/i;

/** A folder named test inside train, such as a category's, is not a test folder. */
function isInTestFolder(root: string, file: string) {
  const folders = file.split('/').slice(0, -1);
  if (folders.some((name) => OTHER_FOLDER.test(name)) || /^(train|validation)$/i.test(basename(root)))
    return false;
  return [basename(root), ...folders].some((name) => TEST_FOLDER.test(name));
}

function sentenceOf(finding: Finding) {
  switch (finding.kind) {
    case 'withdrawn': {
      const twin = finding.twin
        ? ` The recording ${finding.twin} has the same file, and is not withdrawn.`
        : '';
      return `withdrawn. It is the recording ${finding.id}, of the release ${finding.releases.join(', ')}.${twin}`;
    }
    case 'muted':
      return `muted since. It is the recording ${finding.id}, and still has a stretch that is now muted.`;
    case 'test':
      return `outside a test folder. By its ${finding.by}, it is the test recording ${finding.id}.`;
    case 'unreadable':
      return `not fully checked, because it cannot be read: ${finding.cause}.`;
  }
}

async function check(folder: string, options: { data?: string }) {
  // This is loaded late, so that --help starts at once.
  const { isAudio } = await import('../../manifests/walk.ts');
  const root = resolve(folder);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw Refusal.invalid(
      `There is no folder ${folder}.${ARCHIVE.test(folder) ? ' Unpack the archive first.' : ''}`,
    );
  const files: FolderEntry[] = [];
  const found: [string, Finding][] = [];
  for (const entry of listFiles(root)) {
    const cause = entry.problem ?? (ARCHIVE.test(entry.file) && 'it is an archive, so unpack it first');
    if (cause) found.push([entry.file || folder, { kind: 'unreadable', cause }]);
    else if (isAudio(entry)) files.push(entry);
  }
  if (!files.length && !found.length) throw Refusal.invalid(`There is no audio in ${folder}.`);

  await withData(options, (run) =>
    withProgress(
      'Checking',
      async ({ report, signal }) => {
        const checkOne = async ({ file, path }: FolderEntry) => {
          const findings = await run('checkFile', { path, inTestFolder: isInTestFolder(root, file) });
          return findings.map((finding): [string, Finding] => [file, finding]);
        };
        let done = 0;
        for await (const findings of mapConcurrent(files, CHECKED_AT_ONCE, checkOne)) {
          signal.throwIfAborted();
          found.push(...findings);
          report(++done, files.length);
        }
      },
      'Stopped.',
    ),
  );

  for (const [file, finding] of found) print(`${file}: ${sentenceOf(finding)}`);
  const count = (kind: Finding['kind']) => found.filter(([, finding]) => finding.kind === kind).length;
  print(
    `Checked ${counted(files.length, 'file')}: ${count('withdrawn')} withdrawn, ${count('muted')} muted since, ${counted(count('test'), 'test recording')} outside a test folder, ${count('unreadable')} unreadable.`,
  );
  if (found.length) process.exitCode = 1;
}

export const checkCommand = new Command('check')
  .description('name the files in a folder that are withdrawn, or are test recordings outside a test folder')
  .argument('<DIR>', 'any folder of audio')
  .addOption(dataOption())
  .action(check);
