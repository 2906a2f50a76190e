import { inSlices } from '@/lib/agent/in-slices';
import { atOnce, type Steps } from '@/lib/core/base/steps';
import type { Operation } from '@/lib/core/operations';
import type { Language, MemoryAct, Reading } from '@/lib/language/language';
import { aroundHidden } from './around-hidden';
import { type Incoming, messagesOf } from './incoming';
import type { Known } from './known';

/** The built-in readers' view of a turn's messages. Reading is costly, so each is read once, and only if asked for. */
export class Readings {
  readonly #read = new Map<string, Reading>();
  readonly #opening: Known;

  constructor(
    private readonly language: Language,
    private readonly message: Incoming,
    private readonly known: () => Known,
  ) {
    this.#opening = known();
  }

  /** A long message doesn't hold up other conversations. */
  of(message: Incoming): Promise<Reading> {
    return inSlices(this.#reading(message));
  }

  /** As if the burst were one message. What `of` has not read yet is read at once. */
  all(): Reading {
    atOnce(this.#reading(this.message));
    return [...this.#read.values()].reduce(together);
  }

  /** A burst is read in order, each message against what the earlier ones have saved. */
  *#reading({ messageId, text, files }: Incoming): Steps<Reading> {
    const kept = this.#read.get(messageId);
    if (kept) return kept;
    const messages = messagesOf(this.message);
    const before = messages.slice(
      0,
      messages.findIndex((each) => each.messageId === messageId),
    );
    for (const each of before) yield* this.#reading(each);
    const earlier = before.map((each) => each.messageId);
    const { scene, recollection, history, previous } = this.#read.size === 0 ? this.#opening : this.known();
    const open = scene.state.turns
      .flatMap((turn) => [turn, ...(turn.joined ?? [])])
      .find((each) => each.messageId === messageId);
    const { pins, facts } = recollection;
    const lastReply = history.findLast(({ reply }) => reply?.text)?.reply?.text;
    const context = { ...open, pins, facts, files, lastReply, earlier, previous: before.at(-1) ?? previous };
    const { language } = this;
    const read = language.read.steps
      ? yield* language.read.steps(text, scene, context)
      : language.read(text, scene, context);
    const reading = this.#cancelPins(earlier.at(-1) ?? '', aroundHidden(read, text, scene));
    this.#read.set(messageId, reading);
    return reading;
  }

  /** Pins are made last, so a "forget that" in the same burst finds none, and would undo something else. */
  #cancelPins(before: string, reading: Reading): Reading {
    const previous = this.#read.get(before);
    if (!previous?.memory.some(isPin) || !reading.operations.some(isBareUndo)) return reading;
    this.#read.set(before, { ...previous, memory: previous.memory.filter((act) => !isPin(act)) });
    const operations = reading.operations.filter(
      (each) => previous.operations.length > 0 || !isBareUndo(each),
    );
    return { ...reading, operations, isWhole: false, remainder: 'aside' };
  }
}

const isPin = ({ type }: MemoryAct) => type === 'pin';
const isBareUndo = (operation: Operation) => operation.type === 'undo' && !operation.field;

function together(a: Reading, b: Reading): Reading {
  const [was, is] = [a.questions, b.questions];
  return {
    operations: [...a.operations, ...b.operations],
    plainAnswers: [...a.plainAnswers, ...b.plainAnswers],
    unread: [...a.unread, ...b.unread],
    doubts: [...a.doubts, ...b.doubts],
    questions: {
      guide: [...was.guide, ...is.guide],
      options: [...was.options, ...is.options],
      items: [...was.items, ...is.items],
      fields: [...(was.fields ?? []), ...(is.fields ?? [])],
      enquiries: [...(was.enquiries ?? []), ...(is.enquiries ?? [])],
    },
    remarks: b.remarks.terms.length > 0 ? b.remarks : a.remarks,
    smallTalk: [...new Set([...a.smallTalk, ...b.smallTalk])],
    memory: [...a.memory, ...b.memory],
    todos: b.todos.length > 0 ? b.todos : a.todos,
    mayBeTrouble: a.mayBeTrouble || b.mayBeTrouble,
    isEmpty: a.isEmpty && b.isEmpty,
    remainder: b.remainder ?? a.remainder,
  };
}
