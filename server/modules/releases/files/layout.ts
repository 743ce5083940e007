import type { ReleaseChoices } from '#contract/api';
import type { Side } from '#contract/releases';

/** The files beside the sides' folders. */
export const fileNames = {
  card: 'README.md',
  attribution: 'ATTRIBUTION.csv',
  amendments: 'AMENDMENTS.csv',
  deletions: 'DELETE.txt',
};

export const metadataPath = (side: Side) => `${side}/metadata.jsonl`;

/**
 * A recording's path inside its side's folder. The subfolder comes from the id alone, so that a file has the same path
 * in every release, however many others there are.
 */
export const audioName = (id: string, ext: string) => `${id.slice(0, 2)}/${id}.${ext}`;

export const audioPath = (side: Side, id: string, ext: string) => `${side}/${audioName(id, ext)}`;

/** Two releases whose formats have the same name give the same file for a recording with the same mutes. */
export const formatName = ({ originals, rate, mono }: ReleaseChoices) =>
  originals ? 'original' : ['wav', rate, mono && 'mono'].filter(Boolean).join(' ');
