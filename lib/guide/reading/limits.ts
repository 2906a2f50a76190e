import { refused } from '@/lib/core/base/refusal';

/** What one file may be. They bound the time and memory that reading it takes. */
export const LIMITS = {
  /** Of a PDF or a Word document, which pictures make large. */
  documentMegabytes: 20,
  textMegabytes: 10,
  /** Of a web page, or of the XML inside a Word document. */
  markupMegabytes: 10,
  unzippedMegabytes: 100,
  pages: 500,
  pdfSeconds: 60,
  sections: 10_000,
  /** Of the text of all of a guide's files. It is held in memory, and indexed at each start. */
  guideMegabytes: 10,
};

export const megabytesOf = (bytes: number) => Math.ceil(bytes / 1e6);

export const TOO_MANY_SECTIONS = refused(
  'too-large',
  `has more than ${LIMITS.sections.toLocaleString('en')} sections. Split it into smaller files.`,
);
