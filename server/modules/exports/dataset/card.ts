import type { DatasetChoice } from '#contract/api';
import {
  columnNotes,
  licenseOf,
  markdownTable,
  markdownText,
  splitNames,
  type Split,
} from '../../datasets/index.ts';
import type { Clip } from './queries.ts';

/** Hugging Face's audiofolder loader does not take files with these extensions for audio. */
const UNLISTED = ['m4a', 'aac', 'amr', 'mka'];
const MOST_LICENSES = 50;

const increment = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);

interface Narrowing {
  category: string | undefined;
  /** The card names only the parts of the filter, because their values can be personal. */
  filters: string[];
}

/** Counts the clips as they pass, and writes the data card. */
export function dataCard() {
  const labels = new Map<string, Map<string, number>>();
  const splits = new Map<string, number>();
  const licenses = new Map<string, number>();
  const formats = new Map<string, number>();
  const contributors = new Set<string>();
  let [clips, seconds, bySample, mutedClips] = [0, 0, 0, 0];

  function count(clip: Clip, split: Split, { ext, muted }: { ext: string; muted: boolean }) {
    const bySplit = labels.get(clip.label) ?? new Map<string, number>();
    labels.set(clip.label, increment(bySplit, split));
    increment(splits, split);
    increment(formats, ext);
    const license = licenseOf(clip).slice(0, 100) || 'Not known';
    increment(licenses, licenses.has(license) || licenses.size < MOST_LICENSES ? license : 'Others');
    if (clip.contributor_id) contributors.add(clip.contributor_id);
    if (clip.method === 'sample') bySample += 1;
    if (muted) mutedClips += 1;
    clips += 1;
    seconds += clip.duration_s;
  }

  function write(choice: DatasetChoice, { category, filters }: Narrowing, at: Date) {
    const usedSplits = splitNames.filter((split) => splits.has(split));
    const row = (name: string, counts: Map<string, number>) => {
      const cells = usedSplits.map((split) => counts.get(split) ?? 0);
      return [name, ...cells, cells.reduce((sum, n) => sum + n, 0)];
    };
    const unlisted = [...formats.keys()].filter((ext) => UNLISTED.includes(ext));
    const narrowed = [
      category && `category ${markdownText(category)}`,
      choice.from && `from ${choice.from}`,
      choice.to && `to ${choice.to}`,
      filters.length && `a filter on ${filters.map(markdownText).join(' and ')}`,
    ].filter(Boolean);
    const paragraphs = [
      '---\ntask_categories:\n  - audio-classification\n---',
      '# Sound recordings',
      `${clips} approved recordings (${(seconds / 60).toFixed(1)} minutes) from ${contributors.size} known contributors, exported from Earshot on ${at.toISOString().slice(0, 10)}.`,
      narrowed.length && `Narrowed to: ${narrowed.join(', ')}.`,
      bySample &&
        `${bySample} of them were approved by a spot check: people heard a random sample of their lot, and not these recordings. Their \`method\` is \`sample\`.`,
      '## Counts',
      markdownTable(
        ['Label', ...usedSplits, 'Total'],
        [
          ...[...labels].sort(([a], [b]) => a.localeCompare(b)).map(([label, counts]) => row(label, counts)),
          row('Total', splits),
        ],
      ),
      choice.split &&
        `The shares asked for were ${choice.split.join('/')}${choice.seed && `, with the seed "${markdownText(choice.seed)}"`}. Each contributor, and each set of duplicates, is on one side, so the counts only approach those shares.`,
      '## Licences',
      markdownTable(['Licence', 'Recordings'], [...licenses]),
      '## Files',
      `${choice.wav ? 'The audio is decoded to 16-bit WAV, with no tags' : 'The audio is as it was submitted'}: ${[...formats].map(([ext, n]) => `${n} ${ext}`).join(', ')}.`,
      !choice.wav &&
        "**Originals keep their tags**, which can hold a GPS position or an owner's name. An export as WAV has none.",
      mutedClips &&
        `Recordings with a muted stretch: ${mutedClips}. Each is 16-bit WAV, with digital silence in that stretch.`,
      unlisted.length &&
        `The audiofolder loader does not list ${unlisted.join(' or ')} as audio. With \`datasets\` 5.0.1 these rows load as shown below, because the metadata names them, but 3.6.0 cannot decode them. A data set of such files alone has no \`audio\` column when it is loaded by its path. An export as WAV avoids both.`,
      "Each folder's `metadata.jsonl` gives a file's label, its SHA-256, the original's duration and levels, how it was approved, its licence where known, and a pseudonym for its contributor.",
      choice.source_names &&
        "`external_id` and `original_name` lead back to the sender's file, and can be personal.",
      columnNotes,
      '```python\nfrom datasets import load_dataset\ndata = load_dataset("audiofolder", data_dir=".")\n```',
    ];
    return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
  }
  return { count, write, clips: () => clips };
}
