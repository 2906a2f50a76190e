import { strToU8, zipSync } from 'fflate';
import { PDFDocument, StandardFonts } from 'pdf-lib';

/** A line of a PDF. Without `y` it goes beneath the one before, and an empty one leaves a gap. */
type PdfLine = string | { text: string; size?: number; isBold?: boolean; x?: number; y?: number };

/** An A4 PDF with these lines on each page. A line that begins with `#` or `##` is set as a title or a heading. */
export async function pdfOf(pages: PdfLine[][]): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  const regular = await pdf.embedFont(StandardFonts.Helvetica);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  for (const lines of pages) {
    const page = pdf.addPage([595, 842]);
    let top = 750;
    for (const line of lines) {
      const { text, size = 11, isBold, x = 60, y } = typeof line === 'string' ? styled(line) : line;
      if (y === undefined) top -= size * 1.3;
      page.drawText(text, { x, y: y ?? top, size, font: isBold ? bold : regular });
    }
  }
  return Buffer.from(await pdf.save());
}

function styled(line: string): Exclude<PdfLine, string> {
  const [, hashes, text = line] = /^(#+) (.*)/.exec(line) ?? [];
  return hashes ? { text, size: 26 - 4 * hashes.length, isBold: true } : { text: line };
}

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

/** A paragraph of a Word document, in which `**` goes around what is bold. */
export function wordParagraph(
  text: string,
  style?: 'Title' | 'Heading1' | 'Heading2' | 'ListBullet',
): string {
  const runs = text.split('**').map((run, index) => {
    const safe = run.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const lines = safe.split('\n').map((line) => `<w:t xml:space="preserve">${line}</w:t>`);
    return `<w:r>${index % 2 ? '<w:rPr><w:b/></w:rPr>' : ''}${lines.join('<w:br/>')}</w:r>`;
  });
  const bullet = style === 'ListBullet' ? '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>' : '';
  return `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/>${bullet}</w:pPr>` : ''}${runs.join('')}</w:p>`;
}

export function wordTable(rows: string[][]): string {
  const cellsOf = (row: string[]) => row.map((cell) => `<w:tc>${wordParagraph(cell)}</w:tc>`).join('');
  return `<w:tbl>${rows.map((row) => `<w:tr>${cellsOf(row)}</w:tr>`).join('')}</w:tbl>`;
}

/** A Word document of these paragraphs and tables. */
export function docxOf(body: string[]): Buffer {
  const styles = Object.entries({ Title: 'Title', Heading1: 'heading 1', Heading2: 'heading 2' }).map(
    ([id, name]) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`,
  );
  const bullets =
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>';
  return Buffer.from(
    zipSync({
      'word/document.xml': strToU8(`<w:document ${WORD}><w:body>${body.join('')}</w:body></w:document>`),
      'word/styles.xml': strToU8(`<w:styles ${WORD}>${styles.join('')}</w:styles>`),
      'word/numbering.xml': strToU8(`<w:numbering ${WORD}>${bullets}</w:numbering>`),
    }),
  );
}
