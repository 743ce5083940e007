import { isUtf8 } from 'node:buffer';
import yauzl, { type Entry } from 'yauzl';
import { Refusal } from '../../errors.ts';

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;

/**
 * The upper half of code page 850, in which Windows writes names in Western Europe and Latin America. It has all the
 * letters of the format's own code page 437 in the same places, and TextDecoder knows neither.
 */
const CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw Refusal.invalid(`Earshot knows no encoding "${encoding}". Try shift_jis, gbk or ibm866.`);
  }
}

/** How to read the names that do not state their own encoding. */
export interface NameOptions {
  encoding?: string;
  /** Without an encoding, this is called for a name that is not UTF-8, which is then read as code page 850. */
  onAssumed(): void;
}

/** Returns the function that gives an entry's name. */
export function nameReader({ encoding, onAssumed }: NameOptions) {
  const decoder = encoding ? decoderFor(encoding) : undefined;
  return ({ generalPurposeBitFlag: flags, fileNameRaw: raw, extraFields }: Entry) => {
    if (flags & UTF8_FLAG || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD))
      return yauzl.getFileNameLowLevel(flags, raw, extraFields, true);
    if (decoder) return decoder.decode(raw);
    // macOS and Linux write UTF-8 without saying so.
    if (isUtf8(raw)) return raw.toString();
    onAssumed();
    return [...raw].map((byte) => CP850[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  };
}
