import { commonest, grouped, type Line } from './printed-lines';

const PAGE_NUMBER = /^[-–—\s]*(?:(?:page|p\.)\s*)?(?:\d{1,3}|[ivx]{1,4})(?:\s*(?:\/|of)\s*\d+)?[-–—\s]*$/i;
const CONTENTS_ENTRY = /(?:\. ?){5}\s*\d+$/;

/** As a share of the page's height. */
const fromEdge = ({ baseline, pageHeight }: Line) => Math.min(baseline, pageHeight - baseline) / pageHeight;

/** Leaves out running headers and footers, page numbers and a table of contents. */
export function withoutFurniture(lines: Line[], pageCount: number): Line[] {
  const bodySize = commonest(lines, ({ size }) => size) ?? 0;
  const outer = [...grouped(lines, ({ pageNumber }) => pageNumber).values()].flatMap(inMargins);
  const alike = grouped(
    outer,
    ({ text, baseline }) => `${Math.round(baseline / 4)} ${text.replace(/\d+/g, '0')}`,
  );
  const running = [...alike.values()].flatMap((group) => {
    const [first] = group;
    // Left and right pages may each have their own.
    if (!first || group.length < Math.max(2, pageCount / 3)) return [];
    if (first.size <= bodySize && !first.isBold) return group;
    // "Day 1" and "Day 2" are headings, and a title that heads each page is still the first one's.
    return group.slice(1).filter(({ text }) => text === first.text);
  });
  const isSmallPrint = (line: Line) => fromEdge(line) < 0.04 && line.size < bodySize;
  // A chapter's name changes, but it stays beside the page's number.
  const isNumbered = ({ text, size }: Line) =>
    size <= bodySize && text.split('\t').some((cell) => PAGE_NUMBER.test(cell));
  const dropped = new Set([...running, ...outer.filter((line) => isSmallPrint(line) || isNumbered(line))]);
  return lines.filter((line) => !dropped.has(line) && !CONTENTS_ENTRY.test(line.text));
}

/** The lines near the top or bottom of a page that stand apart from the rest of it. */
function inMargins(page: Line[]): Line[] {
  const down = page.toSorted((a, b) => a.baseline - b.baseline);
  return [down, down.toReversed()].flatMap((lines) => {
    const near = lines.slice(0, 4);
    const last = near.findLastIndex((line, index) => {
      const gap = Math.abs((lines[index + 1]?.baseline ?? Number.POSITIVE_INFINITY) - line.baseline);
      const isSameSide = Math.abs(line.baseline - (near[0]?.baseline ?? 0)) < line.pageHeight / 2;
      return fromEdge(line) < 0.1 && isSameSide && gap > 1.8 * line.size;
    });
    return near.slice(0, last + 1);
  });
}
