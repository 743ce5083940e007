import { countBy } from 'es-toolkit';
import { hasAudioExtension, signatureBytes, startsLikeAudio } from '#contract/audioFiles';
import { isTableName } from '#contract/deliveries';
import { asRefusal, orNotFound } from '../errors.ts';
import type { ArchivedFile, Bytes } from '../files/archive.ts';
import { readZip } from '../files/zip/read.ts';
import { adviceFor } from './advice.ts';
import { quoted, refusal, type PlanContext } from './plan.ts';
import { isClutter, type Contents, type FolderEntry } from './walk.ts';

/** A file of one of these kinds is not opened to see whether it is audio. */
const NOT_AUDIO = /\.(txt|md|xml|pdf|docx?|html?|jpe?g|png|gif|bmp|webp|heic|zip)$/i;

/** Lists the files of a ZIP, with a note if the encoding of their names had to be assumed. */
export function filesInZip(bytes: Bytes, context: PlanContext) {
  const note =
    'The ZIP does not say how its file names are encoded, so they were read as Western European. ' +
    `If they look wrong, ${adviceFor(context).chooseZipEncoding}.`;
  return readZip(bytes, { encoding: context.zipEncoding, onAssumed: () => context.notes.add(note) });
}

/** Gives the folders that enclose everything. Only the first counts, unless a table lies in one further down. */
function enclosingFolders(names: string[]) {
  const folders = names[0]?.split('/').slice(0, -1) ?? [];
  const prefixOf = (depth: number) => `${folders.slice(0, depth).join('/')}/`;
  while (folders.length && !names.every((name) => name.startsWith(prefixOf(folders.length)))) folders.pop();
  const hasTable = names.some((name) => isTableName(name) && name.split('/').length === folders.length + 1);
  return hasTable ? folders : folders.slice(0, 1);
}

async function startsAsAudio(file: ArchivedFile) {
  if (file.size < signatureBytes || isTableName(file.name) || NOT_AUDIO.test(file.name)) return false;
  try {
    for await (const chunk of file.content()) return startsLikeAudio(chunk);
  } catch (error) {
    // A damaged file counts as audio, so that it is reported when it fails.
    if (asRefusal(error)?.kind !== 'invalid') throw error;
  }
  return true;
}

/** Presents the files of an archive as the folder to import. `name` is the archive's own, without its extension. */
export async function archivedContents(all: ArchivedFile[], name: string): Promise<Contents> {
  const escaping = all.find((file) => file.name.split('/').includes('..'));
  if (escaping) throw refusal(`The path ${quoted(escaping.name)} leads outside the archive.`);
  const files = all.filter((file) => file.name && !file.name.split('/').some(isClutter));
  files.sort((a, b) => (a.name < b.name ? -1 : 1));
  const enclosing = enclosingFolders(files.map((file) => file.name));
  const copies = countBy(files, (file) => `/${file.name}`);
  const byName = new Map(files.map((file) => [file.name, file]));

  const entries: FolderEntry[] = [];
  for (const [path, file] of byName) {
    let problem = file.isLink ? 'is a link, not a file' : undefined;
    if (copies[`/${path}`] !== 1) problem = 'is in the archive more than once';
    const isAudio = hasAudioExtension(path) || (!problem && (await startsAsAudio(file)));
    entries.push({ file: path.split('/').slice(enclosing.length).join('/'), path, problem, isAudio });
  }
  return {
    name: enclosing.at(-1) ?? name,
    entries,
    open: (path) => orNotFound(byName.get(path), 'The file'),
  };
}
