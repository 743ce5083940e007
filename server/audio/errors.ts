export type AudioErrorKind = 'unreadable' | 'too_large';

/** A refusal. The message names the cause; the caller adds the file's name. */
export class AudioError extends Error {
  override readonly name = 'AudioError';

  constructor(
    readonly kind: AudioErrorKind,
    message: string,
  ) {
    super(message);
  }
}

export const unreadable = (message: string) => new AudioError('unreadable', message);

export const tooLarge = (message: string) => new AudioError('too_large', message);

export const damaged = (what: string) => unreadable(`the file is damaged or cut off: ${what}`);

export const unsupported = (codec: string) =>
  unreadable(
    `the audio is encoded as ${codec.replace(/[^ -~]/g, '?').slice(0, 40)}, which Earshot cannot decode; ` +
      'save it as WAV or FLAC',
  );

/** A full disk, a missing file or a missing package is the server's trouble, not a fault of the recording. */
export const isServerFault = ({ syscall, code }: Partial<NodeJS.ErrnoException>) =>
  syscall !== undefined || code === 'ERR_MODULE_NOT_FOUND';
