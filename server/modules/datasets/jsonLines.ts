// Hugging Face's loader infers each column's type from the values in a metadata.jsonl, and refuses a data set
// whose splits differ. These functions write JSON whose inferred type does not depend on the value.

/** A value that has been written as JSON. A number must be an integer; any other goes through `jsonFloat`. */
export type JsonValue = string | number | boolean;

/** The levels that stand for "too quiet or too short to measure". Loudness is not defined below -70 LUFS. */
const levelFloors = { dbfs: -200, lufs: -70 };

/** Tells a data card's reader what these functions do to a value. */
export const columnNotes = `No column is null. A level that could not be measured is ${levelFloors.dbfs} dBFS or ${levelFloors.lufs} LUFS, and unknown text is empty. Text that is an ISO date or time ends in an added space, so that the loader keeps it as text.`;

/** The loader reads such text as a timestamp, where all of a column's values are like it. */
const TIMESTAMP = /^\d{4}-\d\d-\d\d([ T]\d\d(:\d\d(:\d\d)?)?(Z|[+-]\d\d(:?\d\d)?)?)?$/;

/** Always has a decimal point, so that a column of whole values is not taken for integers. */
export const jsonFloat = (value: number) => (Number.isInteger(value) ? value.toFixed(1) : String(value));

/** Never null. Text that is an ISO date or time gets a space after it, which keeps it text. */
export function jsonText(value: string | null | undefined) {
  const text = (value ?? '').replace(/\p{Cs}/gu, '\ufffd');
  return JSON.stringify(TIMESTAMP.test(text) ? `${text} ` : text);
}

/** A list that is empty in every row of a split has no type, so at least one row of each split must fill it. */
export const jsonList = (items: JsonValue[]) => `[${items.join()}]`;

export const jsonObject = (fields: Record<string, JsonValue>) =>
  `{${Object.entries(fields)
    .map(([key, value]) => `${JSON.stringify(key)}:${value}`)
    .join()}}`;

/** No key but `file_name` may end in `_file_name` or `_file_names`, or the loader would read it as audio too. */
export const jsonLine = (fields: Record<string, JsonValue>) => `${jsonObject(fields)}\n`;

export interface Levels {
  peak_dbfs: number | null;
  rms_dbfs: number | null;
  loudness_lufs: number | null;
}

/** A recording's levels, with `levelFloors` in place of those that could not be measured. */
export const levelColumns = ({ peak_dbfs, rms_dbfs, loudness_lufs }: Levels) => ({
  peak_dbfs: jsonFloat(peak_dbfs ?? levelFloors.dbfs),
  rms_dbfs: jsonFloat(rms_dbfs ?? levelFloors.dbfs),
  loudness_lufs: jsonFloat(loudness_lufs ?? levelFloors.lufs),
});
