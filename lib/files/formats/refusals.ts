import { refused } from '@/lib/core/base/refusal';
import { FILE_LIMITS } from '@/lib/core/files/limits';

export const DAMAGED = refused(
  'invalid-request',
  'is damaged or incomplete, and can’t be opened. Save or download it again.',
);

export const tooManyPages = (count: number) =>
  refused(
    'too-large',
    `has ${count} pages, and can have at most ${FILE_LIMITS.pages}. Send only the pages that matter.`,
  );

/** `kind` is what it is, if that is known: "a Word document". */
export const notTaken = (kind?: string) =>
  refused(
    'invalid-request',
    `is ${kind ? `${kind}, which` : 'a kind of file that'} we can’t take. Send a PDF, a photo, a calendar file (.ics) or a saved email (.eml).`,
  );
