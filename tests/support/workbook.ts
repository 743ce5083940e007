import { strToU8, zipSync } from 'fflate';

export function cellXml(value, address: string) {
  if (value === null) return '';
  if (typeof value === 'string') return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${address}" s="${value.dayNumber ? 1 : 0}"><v>${value.dayNumber ?? value}</v></c>`;
}

export function rowXml(cells, index: number) {
  const xml = cells.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

/** A sheet is a list of rows, or the XML of its rows. */
export function workbook(sheets: Record<string, unknown[][] | string>, afterRows = '') {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const list = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`);
  const links = names.map(
    (_, n) => `<Relationship Id="s${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
  );
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${list.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}<Relationship Id="t" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
  };
  for (const [n, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    parts[`xl/worksheets/sheet${n}.xml`] = `<worksheet><sheetData>${xml}</sheetData>${afterRows}</worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
