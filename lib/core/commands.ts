import type { Outline } from '@/lib/core/adoption/events';
import type { Json } from '@/lib/core/base/json';
import type { Fault } from '@/lib/core/faults/events';
import type { Attachment, Excerpt, FileReading } from '@/lib/core/files/events';
import type { MemoryOf, Trimmed } from '@/lib/core/memory/memory';
import type { Wording } from '@/lib/core/memory/redact';
import type { Wish } from '@/lib/core/memory/wishes';
import type { Vault } from '@/lib/core/sensitive/events';
import type { Speech } from '@/lib/core/speech/events';
import type { Answering, Reply, TurnResult } from '@/lib/core/turns/events';
import type { HistoryEvent } from '@/lib/core/turns/history';
import type { Setup } from './definition/definition';
import type { Operation } from './operations';

export interface TurnClaim {
  messageId: string;
  claim: string;
}

interface Claiming {
  claim: string;
  expiresAt: string;
  /** The claim that the worker saw lapse. On a busy machine a new one may have lapsed by the time it is saved. */
  replaces?: string;
}

/** What preparation makes of a fact, as the facts stood at version `basedOn`. */
export interface PreparedValue {
  field: string;
  value: Json;
  factId: string;
  basedOn: number;
}

/** What a reader made of one file. With an `outcome`, nothing is to be taken from it. */
export interface FileFindings extends Pick<FileReading, 'noun' | 'holder' | 'pagesRead'> {
  fileId: string;
  outcome?: 'unreadable' | 'anothers';
  values: ({ field: string; value: Json } & Pick<Excerpt, 'page' | 'quote' | 'isSeen'>)[];
}

/** Without `retryAt`, a failed effect is dead. `problem` is why a checkpoint did not pass, `result` what a tool gave, and `found` what a look-up did. */
export type EffectEnding =
  { error: string; retryAt?: string } | { problem?: string; result?: string; found?: Json };

export type Command =
  | { type: 'start'; setup?: Setup }
  /** `was` is the outline last adopted, and is needed only where it differs. `wasOpen` is what that definition had left to ask, and `sealed` what has just been taken out of the log. */
  | { type: 'adopt'; was?: Outline; wasOpen?: string[]; mayAsk?: boolean; sealed?: Vault }
  | { type: 'carry'; facts: readonly MemoryOf<'fact'>[]; wishes?: readonly Wish[]; trimmed?: Trimmed }
  | { type: 'forget'; memoryIds: string[]; wording: Wording; isFinal?: boolean }
  /** `after` is where the history began when it was read. */
  | ({ type: 'compact'; after: number } & Omit<HistoryEvent, 'type'>)
  | {
      type: 'record';
      operations: Operation[];
      /** The version that the writer saw. A write over something edited since is refused. A model goes by its quote. */
      basedOn?: number;
      /** A model writes only while its claim on the turn stands. */
      turn?: TurnClaim;
      /** In place of a turn, for a model in a call. */
      speech?: Speech;
      /** One refusal refuses the command, and leaves no event. */
      allOrNothing?: boolean;
    }
  | {
      type: 'prepare';
      proposals: PreparedValue[];
      /** The instant that dates are judged against. */
      asOf: string;
      /** Given with a run's last commit. */
      ran?: { fields: string[]; seenUpTo: number; outage?: true };
    }
  | ({ type: 'claim-effect'; effectId: string } & Claiming)
  | { type: 'end-effect'; effectId: string; claim: string; ending: EffectEnding }
  /** `sentAt` is given by a sender who relays the message, and may be behind others. `field` is the one that its files are for. */
  | {
      type: 'receive-message';
      messageId: string;
      text: string;
      sentAt?: string;
      files?: Attachment[];
      field?: string;
      /** It may share a reply. `givesWay` is the claim of a turn under way that can still be begun again. */
      join?: { givesWay?: string };
    }
  | { type: 'read-files'; turn: TurnClaim; files: FileFindings[] }
  | {
      type: 'hear';
      messageId: string;
      text: string;
      sentAt: string;
      stillAwaited: string[];
      answering?: Answering;
    }
  | { type: 'miss-overdue-quotes' }
  | { type: 'report-faults'; faults: Fault[] }
  | ({ type: 'claim-turn'; messageId: string } & Claiming)
  | {
      type: 'end-turn';
      messageId: string;
      /** Absent when a person stops the turn, whoever holds it. */
      claim?: string;
      result: TurnResult;
      reply: Reply;
      /** The turn's news in the traveler's language. Without it, the news is told as it was posted. */
      news?: string;
    }
  | { type: 'send-reply'; reply: Reply };

export type CommandOf<Type extends Command['type']> = Command & { type: Type };
