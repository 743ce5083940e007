export type Assets = Record<string, string>;

const audioPath = /\.(wav|mp3|ogg|aac|flac|m4a|webm|opus|mp4)$/i;
const imagePath = /\.(jpe?g|png|gif|bmp|webp)$/i;

const matching = (assets: Assets | undefined, pattern: RegExp) =>
  Object.entries(assets ?? {})
    .filter(([path]) => pattern.test(path))
    .map(([path, url]) => ({ name: path.split('/').pop() ?? path, url }));

export const audioUrlOf = (assets?: Assets) => matching(assets, audioPath)[0]?.url;
export const imagesOf = (assets?: Assets) => matching(assets, imagePath);
