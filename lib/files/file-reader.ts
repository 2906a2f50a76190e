import type { Result } from '@/lib/core/base/refusal';

/** What is kept of a file that has been let in. */
export interface Inspected {
  /** Its media type, judged by its content. */
  type: string;
  /** As it came, except that a photo has lost its location and other metadata. */
  bytes: Uint8Array;
  /** A small JPEG of a photo, or of a PDF's first page. */
  thumbnail?: Uint8Array;
  /** The text of each page, line by line, with a tab between cells. A photo has one page, which is empty, as is a scanned one. */
  pages: string[];
}

/** Opens people's files. They may be hostile, so it does that away from the main thread, under a cap on time and memory. */
export interface FileReader {
  /** A refusal's message follows the file's name: "is locked with a password…". A calendar's times are given in `timeZone`. */
  inspect(bytes: Uint8Array, options: { timeZone: string; signal?: AbortSignal }): Promise<Result<Inspected>>;
  /** A photo, or a page of a PDF from 1, as a JPEG that a person or a model can read. */
  draw(file: Pick<Inspected, 'type' | 'bytes'>, page: number): Promise<Result<Uint8Array>>;
  close(): Promise<void>;
}
