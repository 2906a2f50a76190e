import type { Json } from '@/lib/core/base/json';
import type { Wishes } from '@/lib/core/definition/catalogues';
import type { Attachment } from '@/lib/core/files/events';
import type { Proposable } from '@/lib/core/grounding/events';
import type { News } from '@/lib/core/requests/events';
import type { HistoryEvent } from './history';
import type { Todo } from './todo';

export interface Question {
  /** One of the two: a field, or an item that is done when the traveler says so. */
  field?: string;
  item?: string;
  /** The flag on the field that the answer settles. */
  flagId?: string;
  proposal?: Json;
  /** The options put forward, in the order shown. */
  options?: string[];
  /** Further fields that were asked for in the same breath. */
  also?: string[];
  /** Values put forward together, by field. Each stands until it is replaced, or its field is answered. */
  proposals?: Record<string, Json>;
  /** All that a "yes" would do. */
  confirm?: Proposable[];
  /** What is to be confirmed has been saved already, as inferred. */
  isReadBack?: true;
  /** What is to be confirmed comes from the traveler's pins. */
  isWish?: true;
  /** The values that the traveler has to choose between, as their words could mean either. */
  either?: Json[];
}

/** A card that a reply shows: a quote or, with `options`, some of a catalogue's. */
export interface Exhibit {
  field: string;
  options?: string[];
  /** What they were held against, where that is more than the answers give. */
  wishes?: Wishes;
  isComparison?: true;
}

/** A page of the guide and, where it is known, a section of it. */
export interface GuidePlace {
  slug: string;
  title: string;
  heading?: string;
}

/** A question that got no answer is kept to this many characters. */
export const LONGEST_GAP = 300;

/** What a reply made of a question for the guide. */
export interface GuideTalk {
  /** The guide's own words for what it answered on, which "it" in the next question stands for. */
  subject?: string[];
  /** Sections that it named as ones that may help, and did not give. */
  suggested?: Required<GuidePlace>[];
  /** The questions that it gave no answer to, in the traveler's words. */
  gaps?: { text: string }[];
  /** It gave one of the sections that the reply before had suggested. */
  isTakenUp?: true;
}

export interface Reply {
  replyId: string;
  /** The agent's Markdown or, with an `author`, that person's plain text. */
  text: string;
  author?: string;
  /** What that person attached. */
  files?: Attachment[];
  question?: Question;
  exhibits?: Exhibit[];
  /** The guide pages that the reply drew on. */
  pages?: GuidePlace[];
  guide?: GuideTalk;
  /** A question that the guide could not answer, and that the reply offers to put to a person. */
  offer?: string;
  /** The message got no further with the open question. */
  isLost?: true;
  /** The message corrected something that the concierge had saved. */
  isCorrection?: true;
  /** The question is still open, but the text doesn't put it again. */
  isTacit?: true;
  /** Whether it tells of the traveler's memory, and so is kept from guests. Absent, it may. */
  drewOnMemory?: boolean;
}

export interface TurnResult {
  /** Two have no reply. `handed-over`: a person took over, or the conversation ended. `joined`: a later message's turn answers it too. */
  outcome: 'completed' | 'stopped' | 'failed' | 'handed-over' | 'joined';
  modelCalls: number;
  tokens?: number;
  /** The chosen model was unavailable, so the built-in one answered. */
  tookOver?: true;
  /** The chosen model's reply failed its checks twice, so the built-in one worded it. */
  reworded?: true;
}

export type AskedQuestion = Question & { replyId: string };

/** By field, what has been put forward and not yet taken up, with the reply that did so. */
export type Proposals = Record<string, { value: Json; replyId: string } | undefined>;

/** What a message can refer to. */
export type Answering = Partial<AskedQuestion> & { putForward?: Proposals; exhibits?: Exhibit[] };

export interface OpenTurn {
  messageId: string;
  /** The question on screen when the message was sent, which is the one that "yes" answers. */
  answering?: Answering;
  /** The offer of a person that was on screen then. */
  offer?: string;
  /** What the reply on screen had made of the guide. */
  guide?: Pick<GuideTalk, 'subject' | 'suggested'>;
  /** The message before this one got no further with the open question. */
  wasLost?: boolean;
  /** When its message arrived. */
  since?: string;
  /** Whose messages may share its reply. */
  burst?: 'own' | 'guest';
  /** The earlier messages that it answers too, oldest first. */
  joined?: Pick<OpenTurn, 'messageId' | 'answering' | 'offer'>[];
  /** What this turn has to tell. */
  news?: News[];
  claim?: { id: string; expiresAt: string; attempt: number };
}

/** Of a relayed message that arrives after things which were said or done later. */
export interface Lateness {
  /** Those changes. It can't overwrite them. */
  overtakenBy?: string[];
  /** The question that was open before the first of them, which is the one that it answers. */
  wasAsked?: Question & { replyId: string };
}

export type AskingEvent =
  | { type: 'question-put-off'; target: string }
  | { type: 'options-turned-down'; field: string; options: string[] };

export type ChatEvent =
  /** A message `inCall` is answered by the call's own model, so it opens no turn. `notice` says what was masked in it, where no reply will. */
  | ({
      type: 'message-received';
      messageId: string;
      text: string;
      sentAt: string;
      files?: Attachment[];
      /** It may share one reply with those just before and after it. */
      mayJoin?: true;
      inCall?: true;
      notice?: string;
    } & Lateness)
  /** A turn that the server starts: to tell news, or to answer a message that a takeover left unanswered. */
  | { type: 'turn-opened'; messageId: string }
  | { type: 'turn-claimed'; messageId: string; claim: string; expiresAt: string }
  | ({ type: 'turn-ended'; messageId: string } & TurnResult)
  | ({ type: 'reply-sent' } & Reply)
  | { type: 'todos-set'; todos: Todo[] }
  | AskingEvent
  | HistoryEvent;
