/** The name in a Content-Disposition header, without any folders. The UTF-8 form wins, as RFC 6266 says. */
export function fileNameOf(header: string | null): string | undefined {
  const encoded = header?.match(/filename\*\s*=\s*utf-8'[^']*'([^;\s]+)/i)?.[1];
  const plain = header?.match(/filename\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^;\s]+))/i);
  const name = decoded(encoded) ?? plain?.[1]?.replace(/\\(.)/g, '$1') ?? plain?.[2];
  return name?.split(/[\\/]/).pop() || undefined;
}

function decoded(text?: string) {
  try {
    return text && decodeURIComponent(text);
  } catch {
    return undefined;
  }
}
