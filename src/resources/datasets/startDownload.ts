/** The browser's own download writes to disk as the bytes come, so the page never holds the file. */
export const startDownload = ({ url }: { url: string }) =>
  Object.assign(document.createElement('a'), { href: url, download: '' }).click();
