import type { Source } from '@/lib/core/base/provenance';
import type { FactStatus } from '@/lib/core/facts/events';
import type { AttachedFile, Attachment } from '@/lib/core/files/events';
import type { FieldStatus } from '@/lib/core/forms/events';
import type { Subject } from '@/lib/core/undo/edit-history';
import type { EntryForm, WayOut } from './entry-form';
import type { FieldRow } from './field-rows';
import type { Input } from './inputs';
import type { EntryRow } from './list-rows';
import type { OfferedQuote } from './offered-quote';
import type { ItemRow } from './panels';
import type { Revision } from './story-history';

/** `clear` reopens an item that answers settled, which retracts them. */
export type StoryAction =
  | 'retract'
  | 'undo'
  | 'redo'
  | 'done'
  | 'deferred'
  | 'declined'
  | 'reopen'
  | 'clear'
  | 'verify'
  | 'remove'
  | 'remove-all'
  | 'retry'
  | 'look-up-again';

/** All there is to know about one answer, list, entry, fact or item. */
export interface Story {
  subject: Subject;
  /** The fact that is, or mirrors, the subject. */
  factId?: string;
  version: number;
  /** The one that the whole team reads times in. A traveler reads their own. */
  timeZone?: string;
  title: string;
  status: FieldStatus | FactStatus | ItemRow['badge'];
  /** The workflow's own word for that status. */
  label?: string;
  shown?: string;
  /** Present where it is masked, and the viewer may have it shown. It changes with the value. */
  revealable?: string;
  note?: string;
  source?: Source;
  /** Newest first. */
  history: Revision[];
  dependents: string[];
  /** The answers that satisfy an item, that an entry has, or that a value was made from. */
  answers: FieldRow[];
  answersAre?: 'Settled by' | 'Details' | 'Made from' | 'Waiting for';
  /** The list that an entry is in, or the entry that a value is in. */
  parent?: { field: string; label: string };
  /** A full one has no `form`. */
  list?: { entries: EntryRow[]; form?: EntryForm; limits: string };
  quote?: OfferedQuote;
  /** Who has checked the answer against a file, if someone has. */
  verified?: Source;
  /** Those that it holds. */
  files?: AttachedFile[];
  /** Those that staff can verify it against, the likeliest first. */
  checkable?: Attachment[];
  wayOut?: WayOut;
  /** How to edit it. A note has no field, so it is edited as text. A list of texts has `items`. */
  editor?: { input?: Input; value: string; items?: string[] };
  actions: StoryAction[];
}

/** A story's part that depends on the kind of its subject. */
export type Head = Partial<Story> & Pick<Story, 'subject' | 'title' | 'status' | 'actions'>;
