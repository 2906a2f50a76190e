import type { Source } from '@/lib/core/base/provenance';
import type { Wording } from './redact';

/** An older pin that a newer one contradicts. */
export type ReplacedPin = { pinId: string; text: string };

export type MemoryEvent =
  | {
      type: 'pinned';
      pinId: string;
      text: string;
      until?: string;
      former?: Wording['phrases'];
      replaces?: ReplacedPin[];
      source: Source;
    }
  /** Without a `label`, a whole pin goes. With one it is a part of a pin, or a remembered answer or a part of one, whose fact's id is `pinId`. */
  | { type: 'unpinned'; pinId: string; label?: string }
  /** A model sees nothing that was said before this, as it may have put the memory in other words. */
  | { type: 'memory-forgotten'; memoryIds: string[] };
