import { type Steps, stepwise } from '@/lib/core/base/steps';
import { isInNewEntry } from '@/lib/core/lists/addresses';
import type { Answering } from '@/lib/core/turns/events';
import type { Scene } from '@/lib/core/views/scene';
import { replyIn } from '@/lib/language/acts/agreement';
import { readHavingNone } from '@/lib/language/acts/having-none';
import { isPasted, type Message, parseMessage, quoteOf, withoutOthersWords } from '@/lib/language/message';
import { overlaps } from '@/lib/language/text';
import { readAskedValue } from './asked-value';
import { askingOf, opens } from './asking';
import { type ListScene, listsIn } from './known-list';
import { readMore, readOpening } from './more';
import { readEntries } from './read-entries';
import { readRename } from './renames';
import { sayingsIn } from './sayings';
import { readStrings } from './strings';
import { readChoice } from './which-entry';
import { type ListReading, NOTHING, reading, together } from './writes';

/**
 * What a message says of lists. It is read first, and the words that it uses are kept from the
 * other readers, so that a guest's name and age are not also the traveler's name and the party's size.
 */
export const readLists = stepwise(function* (
  text: string,
  scene: Scene,
  answering?: Answering,
): Steps<ListReading> {
  const message = yield* parseMessage.steps(text, { ...scene, answering });
  // A ticket or a receipt is full of words with numbers beside them, and its flights are one journey's.
  const lists = listsIn(scene).filter(
    (list) => !isPasted(message) || (list.of === 'values' && isShared(message)),
  );
  // To forget an entry of a remembered list is more than to remove it, and memory's readers do both.
  const isForMemory = ({ field }: ListScene) => field.remembered && /\bforget\b/i.test(text);
  const readings: ListReading[] = [];
  for (const list of lists) if (!isForMemory(list)) readings.push(yield* readList(list, message));
  // Where two lists could take the same words, the one that makes more of them does.
  const candidates = [
    readHavingNone(message, scene.state),
    readStrings(message),
    ...readings.sort((a, b) => b.operations.length - a.operations.length),
  ].sort((a, b) => Number(b.operations.length > 0) - Number(a.operations.length > 0));
  const kept: ListReading[] = [];
  for (const each of candidates) {
    const taken = together(kept).claimed;
    if (!each.claimed.some((span) => taken.some((other) => overlaps(span, other)))) kept.push(each);
  }
  return together(kept);
});

const isShared = ({ mentions }: Message) => mentions.filter(({ kind }) => kind === 'headcount').length > 1;

function* readList(list: ListScene, message: Message): Steps<ListReading> {
  const { answering } = message;
  const typed = withoutOthersWords(message.typed);
  const asking = askingOf(list, message);
  const sayings = yield* sayingsIn.steps(list, typed, asking.key);
  const chosen = readChoice(list, sayings, typed.trim(), answering);
  if (chosen.length > 0) return reading({ start: 0, end: typed.length }, chosen);

  const entries = readRename(list, typed) ?? readEntries(list, typed, sayings, asking);
  const hasAdded = entries.operations.some((each) => each.type === 'answer' && isInNewEntry(each.field));
  const more = entries.claimed.length > 0 && !hasAdded ? NOTHING : readMore(list, message, asking, hasAdded);
  const found = together([entries, more, hasAdded ? readGate(list, message) : NOTHING]);
  if (found.claimed.length > 0) return together([found, readRetraction(message)]);
  const opening = readOpening(list, typed, sayings);
  return opening.claimed.length > 0 ? opening : readAskedValue(list, message, asking);
}

/** Before what is right, "scratch that" only announces it, and undoes nothing. */
function readRetraction({ clauses: [first], typedSpan }: Message): ListReading {
  const announces =
    first && /^(?:no )?(?:(?:scratch|scrap|forget|ignore) that|thats (?:wrong|not right))$/.test(first.plain);
  return announces ? reading(typedSpan(first), []) : NOTHING;
}

/** To name someone is a yes to "Is anyone else to be seen?". */
function readGate(list: ListScene, message: Message): ListReading {
  const { asked, clauses } = message;
  const clause = replyIn(message)?.clause ?? clauses[0];
  if (!asked || !clause || !opens(list, asked)) return NOTHING;
  const operation = {
    type: 'answer',
    field: asked.address,
    value: true,
    quote: quoteOf(message, clause),
  } as const;
  return { ...NOTHING, operations: [operation] };
}
