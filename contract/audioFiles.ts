// How a folder import and a drop in the console tell recordings from the other files in a folder.

/** The usual extensions of the formats that Earshot reads, in lower case and without the dot. */
// prettier-ignore
export const audioExtensions: readonly string[] = [
  'wav', 'wave', 'bwf', 'rf64', 'bw64', 'aif', 'aiff', 'aifc', 'caf', 'flac',
  'mp3', 'mp2', 'mpa', 'mpga', 'aac', 'adts', 'amr', 'awb', 'ogg', 'oga', 'ogv', 'opus',
  'mp4', 'm4a', 'm4b', 'm4r', 'm4v', 'mov', '3gp', '3gpp', '3g2', '3ga', 'webm', 'weba', 'mka', 'mkv',
];

export function hasAudioExtension(fileName: string): boolean {
  const extension = /\.(\w+)$/.exec(fileName)?.[1] ?? '';
  return audioExtensions.includes(extension.toLowerCase());
}

/** What the first bytes of each container look like, when each byte is read as one Latin-1 character. */
export const containerSignatures = {
  wav: /^(RIFF|RIFX|RF64|BW64).{4}WAVE/s,
  aiff: /^FORM.{4}AIF[FC]/s,
  caf: /^caff/,
  flac: /^fLaC/,
  ogg: /^OggS/,
  // HEIC and AVIF photos are MP4 files too, so their brands are left out.
  mp4: /^.{4}(ftyp(?!hei|mif1|avi[fs])|moov|mdat|wide)/s,
  matroska: /^.E\xdf\xa3/s,
  amr: /^#!AMR(-WB)?\n/,
};

/** MP3 and AAC have no container, and start with an ID3 tag or a frame. FF FE is the start of UTF-16 text. */
const tagOrFrame = /^(ID3[^ -~]|\xff[\xe2-\xfd])/;

/** How many of a file's first bytes `startsLikeAudio` needs. */
export const signatureBytes = 12;

/** For a file whose extension says nothing. Only decoding it shows for certain that it is audio. */
export function startsLikeAudio(firstBytes: Uint8Array): boolean {
  const start = String.fromCharCode(...firstBytes.subarray(0, signatureBytes));
  return [tagOrFrame, ...Object.values(containerSignatures)].some((signature) => signature.test(start));
}
