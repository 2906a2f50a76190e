/** A file as an answer holds it. Its bytes are in the store, under its id. */
export type AttachedFile = { id: string; name: string; type: string; size: number };

export function isAttachedFile(value: unknown): value is AttachedFile {
  const { id, name, type, size } = Object(value);
  return [id, name, type].every((each) => typeof each === 'string') && typeof size === 'number';
}

/** A file as a message carries it. */
export type Attachment = AttachedFile & { pages: number };

/** The place in a file that a value was read from, or was checked against. */
export interface Excerpt {
  fileId: string;
  name: string;
  page: number;
  quote?: string;
  /** A model read the words from a picture, so nothing could check that they stand there. */
  isSeen?: true;
}

/** What came of reading a file. */
export interface FileReading {
  /** `known`: all that it gives is on record. `anothers`: it is in someone else's name. */
  outcome: 'proposed' | 'known' | 'nothing' | 'unreadable' | 'anothers';
  /** The workflow's word for this kind of document. */
  noun?: string;
  /** Whom it names. It is prose, so that it can be redacted. */
  holder?: { text: string };
  /** How many of its pages were read whole, where that is not all of them. */
  pagesRead?: number;
  /** Why some of what it gives can't be taken. */
  refusals?: { message: string }[];
}

export interface FileOnRecord extends Attachment {
  at: string;
  isFromTeam?: true;
  reading?: FileReading;
}

export type FileEvent = { type: 'file-read'; fileId: string } & FileReading;
