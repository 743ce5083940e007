import { apiBase } from '#contract/constants';

/** The formats that Earshot serves, other than WAV. */
const types: Partial<Record<string, string>> = {
  ogg: 'audio/ogg; codecs="vorbis"',
  opus: 'audio/ogg; codecs="opus"',
  webm: 'audio/webm',
  flac: 'audio/flac',
  m4a: 'audio/mp4',
  mp4: 'video/mp4',
  mp3: 'audio/mpeg',
};

const signedOriginal = new RegExp(`${apiBase}/media/[^/]+/recording\\.(\\w+)\\?expires=\\d+&signature=\\w+$`);

/** Gives nothing for a URL that cannot be converted: one that is WAV already, or another backend's audio. */
const typeOf = (url: string) => types[signedOriginal.exec(url)?.[1] ?? ''];

export const hasRendition = (url: string) => !!typeOf(url);

/** The same recording as WAV, where the server offers that. */
export const renditionUrl = (url: string) => (hasRendition(url) ? `${url}&format=wav` : url);

/** The original, unless this browser says that it cannot play it, as Safari before 18.4 does of Ogg. */
export function playableUrl(media: HTMLAudioElement, url: string) {
  const type = typeOf(url);
  return type && !media.canPlayType(type) ? renditionUrl(url) : url;
}
