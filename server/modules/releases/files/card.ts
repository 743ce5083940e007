import type { ReleaseCounts, ReleaseSummary } from '#contract/api';
import { sides } from '#contract/releases';
import { changesSentence, hoursOf, warningSentence } from '#contract/releaseWording';
import { columnNotes, markdownTable, markdownText } from '../../datasets/index.ts';
import { narrowingParts, type Filter } from '../../submissions/index.ts';
import type { ReadyRelease } from '../store.ts';
import { missingLabels } from '../summary.ts';
import { fileNames } from './layout.ts';

type Paragraph = string | false | 0 | null | undefined;

/** The card names only the parts of the filter, because their values can be personal. */
function narrowing({ choices: { category, from, to }, filter }: ReadyRelease) {
  const parts = narrowingParts(filter as Filter).sort();
  const narrowed = [
    category && `category ${markdownText(category)}`,
    from && `from ${from}`,
    to && `to ${to}`,
    parts.length && `a filter on ${parts.map(markdownText).join(' and ')}`,
  ].filter(Boolean);
  return narrowed.length && `Narrowed to: ${narrowed.join(', ')}.`;
}

function countsSection({ choices, summary }: ReadyRelease, counts: ReleaseCounts): Paragraph[] {
  const shown = sides.filter((side, index) => counts.sides[side] || choices.split?.[index]);
  const rows = [...counts.labels, { ...counts, label: 'Total' }].map((row) => {
    const cells = shown.map((side) => row.sides[side]);
    return [row.label, ...cells, cells.reduce((sum, count) => sum + count, 0), hoursOf(row.seconds)];
  });
  return [
    '## Counts',
    markdownTable(['Label', ...shown, 'Total', 'Hours'], rows),
    choices.split
      ? `The shares asked for were ${choices.split.join('/')}. Each contributor, and each set of duplicates, is on one side, so the counts only approach those shares. No later release moves a recording to another side.`
      : 'No split was asked for. What an earlier release put on a side is still there, and the rest is in train.',
    ...missingLabels(counts, choices).map(
      (warning) => `**Warning.** ${markdownText(warningSentence(warning))}`,
    ),
    summary.left_out && `Left out, because they would have tied two sides together: ${summary.left_out}.`,
  ];
}

function checksSection({ spot_checks }: ReleaseSummary, counts: ReleaseCounts): Paragraph[] {
  const { methods, second_reviews, marked, recordings } = counts;
  return [
    '## How the labels were checked',
    markdownTable(
      ['Method', 'Meaning', 'Recordings'],
      [
        ['single', 'A reviewer approved it on its own', methods.single],
        ['bulk', 'An admin approved it together with others', methods.bulk],
        ['sample', 'People heard a random sample of its lot, and not this recording', methods.sample],
      ],
    ),
    spot_checks
      .map(
        ({ count, max_bad_percent, confidence_percent }) =>
          `- A spot check approved ${count}, having found with ${confidence_percent}% confidence that at most ${max_bad_percent}% of its lot is bad.`,
      )
      .join('\n'),
    second_reviews.count &&
      `A second reviewer, who did not see the first decision, heard ${second_reviews.count} and approved ${second_reviews.agreed} of them.`,
    `A person marked where the sound is in ${marked} of the ${recordings}. In the others, the event of the recording's own label has \`proposed: true\`: Earshot proposed it from the sound's energy, and nobody confirmed it.`,
  ];
}

function consentSection({ terms }: ReleaseCounts): Paragraph[] {
  if (!terms) return [];
  return [
    '## Consent',
    "These recordings were sent by contributors who had accepted the collection's terms. `terms_version` and `consented_at` say which terms, and when. For any other recording they are 0 and empty.",
    markdownTable(
      ['Terms', 'Licence', 'Recordings'],
      terms.map(({ version, license, count }) => [`Version ${version}`, license, count]),
    ),
  ];
}

function privacySection({ choices, summary }: ReadyRelease, counts: ReleaseCounts): Paragraph[] {
  return [
    '## Privacy',
    choices.originals && `**Warning.** ${warningSentence({ kind: 'originals' })}`,
    choices.without_speech
      ? `Left out, because they are flagged as speech: ${summary.speech_left_out}.`
      : `Flagged as speech, and included: ${counts.speech}.`,
    summary.speech_unchecked &&
      warningSentence({ kind: 'speech_unchecked', count: summary.speech_unchecked }),
    counts.muted &&
      `With a muted stretch, which is digital silence: ${counts.muted}. \`muted_s\` gives its length.`,
    'The column `contributor` holds a pseudonym, which is the same in every release.',
    (choices.source_names || choices.metadata_keys?.length) &&
      "Some columns were copied from the senders' own file names or metadata, and can be personal.",
  ];
}

function filesSection({ choices: { originals, rate, mono } }: ReadyRelease): Paragraph[] {
  const shape = [rate && `at ${rate} Hz`, mono && 'in mono'].filter(Boolean).join(' ');
  return [
    '## Files',
    originals
      ? 'The audio is as it was submitted, except that a muted recording is 16-bit WAV. The audiofolder loader does not list m4a or aac as audio, and older versions cannot decode them.'
      : `The audio is 16-bit WAV with no tags, ${shape || "at each recording's own rate and number of channels"}.`,
    "Each side's `metadata.jsonl` has a line for every file. `label` is its category, `labels` adds the other categories that are heard, and `events` says when each is heard. The levels are those of the original.",
    columnNotes,
    '```python\nfrom datasets import load_dataset\ndata = load_dataset("audiofolder", data_dir=".")\n```',
  ];
}

/** Writes the data card. `counts` are those of the export, which lacks whatever has been withdrawn since. */
export function releaseCard(
  release: ReadyRelease,
  counts: ReleaseCounts,
  { withdrawn, muted }: { withdrawn: number; muted: number },
) {
  const { name, created_at, summary } = release;
  const { previous } = summary;
  const paragraphs: Paragraph[] = [
    '---\ntask_categories:\n  - audio-classification\n---',
    `# Sound recordings: ${markdownText(name)}`,
    `Made with Earshot on ${created_at.slice(0, 10)}. Approved recordings: ${counts.recordings}. Hours: ${hoursOf(counts.seconds)}. Known contributors: ${counts.contributors}.`,
    narrowing(release),
    ...countsSection(release, counts),
    '## Changes',
    previous
      ? `Since ${markdownText(previous.name)}: ${changesSentence(previous.changes, previous.audio_differs)}`
      : 'This is the first release.',
    withdrawn + muted &&
      `After this release was made: ${withdrawn} withdrawn, and ${muted} muted. ${fileNames.amendments} lists them. Please remove or replace them in any earlier copy.`,
    ...checksSection(summary, counts),
    '## Licences',
    markdownTable(
      ['Licence', 'Recordings'],
      counts.licenses.map(({ license, count }) => [license || 'Not known', count]),
    ),
    counts.credited &&
      `${fileNames.attribution} gives the credit that ${counts.credited} of them ask for. Pass it on with the audio.`,
    ...consentSection(counts),
    ...privacySection(release, counts),
    ...filesSection(release),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
