import { commonest, grouped, type Line } from './printed-lines';

const PAGE_NUMBER = /^[-–—\s]*(?:(?:page|p\.)\s*)?(?:\d{1,3}|[ivx]{1,4})(?:\s*(?:\/|of)\s*\d+)?[-–—\s]*$/i;
const CONTENTS_ENTRY = /(?:\. ?){5}\s*\d+$/;

/** As a share of the page's height. */
const fromEdge = ({ baseline, pageHeight }: Line) => Math.min(baseline, pageHeight - baseline) / pageHeight;

/** Leaves out running headers and footers, page numbers and a table of contents. */
export function withoutFurniture(lines: Line[], pageCount: number): Line[] {
  const bodySize = commonest(lines, ({ size }) => size) ?? 0;
  const largest = lines.reduce((most, { size }) => Math.max(most, size), 0);
  const outer = [...grouped(lines, ({ pageNumber }) => pageNumber).values()].flatMap(inMargins);
  const recurring = (keyOf: (line: Line) => string) =>
    [...grouped(outer, (line) => `${Math.round(line.baseline / 4)} ${keyOf(line)}`).values()]
      // Left and right pages may each have their own.
      .filter((group) => group.length >= Math.max(2, pageCount / 3))
      .flat();
  const isPlain = ({ size, isBold }: Line) => !isBold && size < bodySize * 1.25;
  // A title that heads every page is still the first one's.
  const isTitle = (line: Line) => line.pageNumber === 1 && line.size === largest && !isPlain(line);

  const dropped = new Set([
    ...recurring(({ text }) => text).filter((line) => !isTitle(line)),
    // In larger type, "Day 1" and "Day 2" are headings.
    ...recurring(({ text }) => text.replace(/\d+/g, '0')).filter(isPlain),
    ...recurring(numberingOf),
    ...outer.filter((line) => PAGE_NUMBER.test(line.text) || (fromEdge(line) < 0.04 && line.size < bodySize)),
  ]);
  return lines.filter((line) => !dropped.has(line) && !CONTENTS_ENTRY.test(line.text));
}

/** A chapter's name changes, but the number beside it keeps step with the pages. */
function numberingOf({ text, pageNumber }: Line): string {
  const number = /^\d+(?=\t)|(?<=\t)\d+$/.exec(text)?.[0];
  return number ? String(Number(number) - pageNumber) : `${pageNumber} ${text}`;
}

/** The lines near the top or bottom of a page that stand apart from the rest of it. */
function inMargins(page: Line[]): Line[] {
  const down = page.toSorted((a, b) => a.baseline - b.baseline);
  const isHigh = ({ baseline, pageHeight }: Line) => baseline < pageHeight / 2;
  return [down, down.toReversed()].flatMap((lines) => {
    const near = lines
      .slice(0, 4)
      .filter((line) => fromEdge(line) < 0.1 && isHigh(line) === (lines === down));
    const last = near.findLastIndex(
      ({ baseline, size }, index) =>
        Math.abs((lines[index + 1]?.baseline ?? Infinity) - baseline) > 1.8 * size,
    );
    return near.slice(0, last + 1);
  });
}
