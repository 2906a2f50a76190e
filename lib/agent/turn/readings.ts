import { inSlices } from '@/lib/agent/in-slices';
import { atOnce, type Steps } from '@/lib/core/base/steps';
import type { Language, Reading } from '@/lib/language/language';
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
    return messagesOf(this.message)
      .map((each) => atOnce(this.#reading(each)))
      .map((reading, index, all) => withoutPinsUndone(reading, all[index + 1]))
      .reduce(together);
  }

  /** A later message of a burst is read against what the earlier ones have saved. */
  *#reading({ messageId, text, files }: Incoming): Steps<Reading> {
    const kept = this.#read.get(messageId);
    if (kept) return kept;
    const { scene, recollection, history } = this.#read.size === 0 ? this.#opening : this.known();
    const open = scene.state.turns
      .flatMap((turn) => [turn, ...(turn.joined ?? [])])
      .find((each) => each.messageId === messageId);
    const { pins, facts } = recollection;
    const lastReply = history.findLast(({ reply }) => reply?.text)?.reply?.text;
    const context = { ...open, pins, facts, files, lastReply };
    const { language } = this;
    const read = language.read.steps
      ? yield* language.read.steps(text, scene, context)
      : language.read(text, scene, context);
    const reading = aroundHidden(read, text, scene);
    this.#read.set(messageId, reading);
    return reading;
  }
}

/** Pins are made last, when the next message's "forget that" has come and gone. */
function withoutPinsUndone(reading: Reading, next?: Reading): Reading {
  const isUndone = next?.operations.some((each) => each.type === 'undo' && !each.field);
  return isUndone ? { ...reading, memory: reading.memory.filter(({ type }) => type !== 'pin') } : reading;
}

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
