const MAY_HOLD_LONG_NUMBER = /\d{16}|\de\+?\d{3}/i;
// A string matches whole, so that the digits inside one are left alone.
const STRINGS_AND_NUMBERS = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?|-?\d[\d.e+-]*/gi;

/** A number with an exponent is a measurement, which is expected to be rounded, unless it overflows. */
function losesDigits(token: string) {
  if (/^["']/.test(token)) return false;
  const size = Math.abs(Number(token));
  if (/e/i.test(token)) return size === Infinity;
  return size > Number.MAX_SAFE_INTEGER && String(Number(token)) !== token.replace(/\.0+$/, '');
}

/** Works on JSON, and on JSON5 with its single quotes. */
export const quoteLongNumbers = (text: string) =>
  text.replace(STRINGS_AND_NUMBERS, (token) => (losesDigits(token) ? `"${token}"` : token));

/** Like JSON.parse, but a number that is too long for JavaScript, such as a 64-bit id, becomes a string. */
export function parseKeepingDigits(text: string): unknown {
  // Parsed as written first, because quoting could make valid JSON of what is not.
  const value: unknown = JSON.parse(text);
  return MAY_HOLD_LONG_NUMBER.test(text) ? JSON.parse(quoteLongNumbers(text)) : value;
}
