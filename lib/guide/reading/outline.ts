import type { Result } from '@/lib/core/base/refusal';

export interface Heading {
  /** Plain text. */
  heading: string;
  /** A heading is the parent of the deeper ones that follow it. */
  depth: number;
  pageNumber?: number;
}

export interface Prose {
  markdown: string;
  keywords?: string;
  pageNumber?: number;
}

export type Block = Heading | Prose;

/** What every format is read as, before it is cut into sections. */
export interface Outline {
  /** Given outright, as in front matter. */
  title?: string;
  blocks: Block[];
  /** Its writer marked each section, so none is second-guessed. */
  isMarked?: boolean;
}

/** A refusal's message follows the file's name: "is empty." */
export type Reading = Result<Outline>;

export const isHeading = (block?: Block): block is Heading => block !== undefined && 'heading' in block;

export const isQuestion = (block?: Block) => isHeading(block) && /[?？]\s*$/.test(block.heading);

/** Of a heading that has no level of its own, such as a line in bold. */
export const DEEPEST = 7;
