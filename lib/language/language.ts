import type { Json } from '@/lib/core/base/json';
import type { Steps } from '@/lib/core/base/steps';
import type { FileFindings } from '@/lib/core/commands';
import type { Option } from '@/lib/core/definition/values';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { Event } from '@/lib/core/events';
import type { Fact } from '@/lib/core/facts/events';
import type { Requirement } from '@/lib/core/facts/evidence';
import type { AttachedFile } from '@/lib/core/files/events';
import type { Judge } from '@/lib/core/grounding/judge';
import type { MemoryOf } from '@/lib/core/memory/memory';
import type { ReadMention } from '@/lib/core/memory/redact';
import type { Operation, OperationOf } from '@/lib/core/operations';
import type { News } from '@/lib/core/requests/events';
import type { State } from '@/lib/core/state';
import type { Answering, GuidePlace, OpenTurn, Reply } from '@/lib/core/turns/events';
import type { Todo } from '@/lib/core/turns/todo';
import type { Scene } from '@/lib/core/views/scene';
import type { Exchange } from '@/lib/core/views/transcript';
import type { Passage } from '@/lib/store/store';
import type { Enquiry } from './catalogues/enquiry';

/**
 * All that the agents know of language. `english` is the built-in one, and `createEngine` takes any
 * other. Each part is a pure function that returns data.
 */
export interface Language {
  /** What a message gives and asks. The built-in model acts on it. */
  read: {
    (text: string, scene: Scene, context?: ReadingContext): Reading;
    /** The same as a generator. The server may attend to others at each `yield`. */
    steps?(text: string, scene: Scene, context?: ReadingContext): Steps<Reading>;
  };
  /** Holds a hosted model's value against the sentence that it quotes. */
  judge: Judge;
  /** The built-in model's reply to a message, a tap or some news. */
  word(occasion: Occasion): WordedReply;
  /** Text from an input or a tool call, as a value for its field. What can't be read is handed back as it is. */
  parse(field: Field, text: string, scene: Scene): Json;
  /** What a fact gives for a field that is to be prepared, where that is sure. */
  readFact(scene: Scene, requirement: Requirement, fact: Fact): Json | undefined;
  /** False where a fact plainly has no value for a field, so that no model need be asked. */
  mayGive?(scene: Scene, field: Field, fact: Fact): boolean;
  /** What the text of a file gives, given the message that it came with. Without it, only a hosted model reads files. */
  readFile?(scene: Scene, pages: readonly string[], message: string): Omit<FileFindings, 'fileId'>;
  /** The sections for a question, or for the words that a hosted model searches by. */
  searchGuide(passages: readonly Passage[], question: Query | string): Lookup;
  memory: MemoryLanguage;
}

export interface ReadingContext {
  /** The question that was on screen. */
  answering?: Answering;
  /** What the last reply offered to pass to a person. */
  offer?: string;
  guide?: OpenTurn['guide'];
  pins?: readonly MemoryOf<'pin'>[];
  facts?: readonly MemoryOf<'fact'>[];
  /** What the concierge said last, where a hosted model may have asked for something else than `answering`. */
  lastReply?: string;
  /** The ids of the messages before it in its burst. */
  earlier?: readonly string[];
  /** The message that its sender wrote just before it. */
  previous?: { messageId: string; text: string };
  /** What came with the message. */
  files?: readonly AttachedFile[];
}

export interface Reading {
  /** What is `unsure` is proposed, and the rest is saved. */
  operations: Operation[];
  /** The fields that a fully read sentence answers. A hosted model that records nothing is told of these. */
  plainAnswers: string[];
  /** It is sure of all that the message gives, so `operations` are saved before any model is called. */
  isWhole?: boolean;
  /** The clauses that gave nothing, and that were not understood either, as they were typed. */
  unread: string[];
  /** Why something could not be taken, worded for the traveler. */
  doubts: string[];
  questions: Questions;
  /** What was neither an answer nor a question, in case the guide knows of it. */
  remarks: Query;
  smallTalk: SmallTalk[];
  memory: MemoryAct[];
  /** The parts of a request that has several. */
  todos: Todo[];
  /** It has a sign of trouble, though not enough to report it. */
  mayBeTrouble?: boolean;
  /** There was no message: the server opened the turn, to tell news. */
  isEmpty: boolean;
  /**
   * What the message was, should it give nothing else. An `aside` was understood, and writes nothing:
   * a supposition, a "not Friday". A `topic` names a subject. A `statement` fits no field.
   */
  remainder?: 'aside' | 'topic' | 'statement';
}

/** What a message wants to know, by where the answer lies. */
export interface Questions {
  guide: Query[];
  /** Options that have a description, named in a question. */
  options: Option[];
  /** Items whose progress was asked about. */
  items: string[];
  /** Fields whose answers they want to hear again. */
  fields?: string[];
  /** What a catalogue, a quote or a derived value answers. */
  enquiries?: Enquiry[];
}

export interface Query {
  /** As it was typed. */
  text: string;
  /** The words that say what it is about. */
  terms: string[];
  /** Those of the rest of the message, which tip the balance. */
  around?: string[];
  /** What was last spoken of. It decides what "how much is it?" is about. */
  subject?: string[];
  /** It has a word such as "it". */
  pointsBack?: boolean;
  /** That word has to stand for something, as in "can a child do it?" */
  needsSubject?: boolean;
  /** The reply before was from the guide. */
  isFollowUp?: boolean;
  /** It was not put as a question. */
  isRemark?: boolean;
  /** It only picks a section that was suggested. */
  picked?: GuidePlace;
}

export interface Lookup {
  /** The best matches, best first. A hosted model can judge these itself. */
  related: Passage[];
  /** The one that is sure to be the answer. */
  answer?: Passage;
  /** Without one, up to three that may help. */
  suggested: Passage[];
}

/** Talk about the conversation itself. It writes nothing, and needs no guide. */
export type SmallTalk =
  | 'person'
  | 'summary'
  | 'remaining'
  | 'why'
  | 'help'
  | 'privacy'
  | 'restart'
  | 'cancel'
  | 'wait'
  | 'greeting'
  | 'thanks'
  | 'farewell'
  | 'acknowledgement';

/** What a message asks of memory. With `isAgain`, what is recalled is wanted for this conversation too. */
export type MemoryAct = { quote: string } & (
  | { type: 'pin'; text: string; until?: string }
  /** `pinId` is a pin's id, or the address of a remembered field. */
  | { type: 'unpin'; pinId: string }
  | { type: 'recall'; isAgain: boolean }
);

export interface Occasion {
  /** As it stands after the writes. */
  scene: Scene;
  before: State;
  events: readonly Event[];
  /** Absent for a tap. */
  turn?: {
    reading: Reading;
    lookups: readonly Lookup[];
    news: readonly News[];
    pins: readonly { text: string }[];
    /** Standing notes, and what the workflow's own context providers say. */
    notes: readonly { text: string }[];
    /** What the memory's tools answered, in Markdown. */
    recalled: readonly string[];
    /** The message before this one got no further with the open question. */
    wasLost?: boolean;
    /** The message came with files. What became of them is told apart from the reply. */
    hasFiles?: boolean;
  };
}

/** The text is Markdown. It is empty where a tap leaves nothing to say. */
export interface WordedReply
  extends Pick<Reply, 'text' | 'pages' | 'guide' | 'exhibits' | 'isLost' | 'isCorrection' | 'isTacit'> {
  offersPerson?: boolean;
}

/** What a question about the past wants. */
export type Recall =
  | { about: 'everything' | 'people' }
  /** With no fields, the conversation as a whole. */
  | { about: 'answers'; fields: Field[]; which?: Which }
  | { about: 'words'; words: string[] };

/** Which of a traveler's plans a question means. With nothing here, the last. */
export interface Which {
  /** 1 is January. */
  month?: number;
  year?: number;
  place?: 'first' | 'before last' | 'next';
  /** Options that the plan has. */
  options?: NamedOption[];
}

export interface NamedOption {
  field: string;
  value: string;
}

/**
 * What a request to forget takes from a text. `rest` is empty where all of it goes. A request that is
 * `pointed-at` names nothing ("forget that"), and one that is `unnamed` names something else.
 */
export type TakenOut =
  { is: 'named'; gone: string[]; rest: string } | { is: 'pointed-at' | 'unnamed' | 'unclear' };

/** For the built-in model's work on memory and on long histories. */
interface MemoryLanguage {
  readRecall(workflow: Workflow, question: string, today?: string): Recall;
  /** The answers that a pin suggests. Without it, pins are only recited. */
  readWishes?(scene: Scene, text: string): OperationOf<'answer'>[];
  /** Whether a newer pin leaves nothing of an older one standing, or may be at odds with it. */
  comparePins?(scene: Scene, newer: string, older: string): 'replaces' | 'conflicts' | undefined;
  /** Without it, a pin or an answer of several parts is forgotten only where all of them are named. */
  takeOut?(workflow: Workflow, text: string, request: string): TakenOut;
  /** The options that a text names. A yes-or-no field that it names counts as its `yes`. */
  optionsIn?(scene: Scene, text: string): NamedOption[];
  /** For "the same as last time": the options that a recall has named, for the fields that were asked about. */
  chosenBefore(
    workflow: Workflow,
    quote: string,
    recalled: string,
  ): { field: string; value: string; quote: string }[];
  /** The people whom a message says that the traveler comes with. */
  readCompanions(text: string): { name: string; relationship: string }[];
  /** For forgetting. Without it, a phrase is redacted wherever it is not part of another thing on record. */
  readMention?: ReadMention;
  /** The share of one text's subject that another has too, from 0 to 1. */
  overlapOf(text: string, other: string): number;
  summarise(earlier: string | undefined, exchanges: readonly Exchange[], longest: number): string;
}
