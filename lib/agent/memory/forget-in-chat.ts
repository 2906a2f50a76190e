import { sameValue } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { type Field, fieldOfFact } from '@/lib/core/definition/workflow';
import { ofType } from '@/lib/core/events';
import { memoryIdOfFact, ofKind, partsOf } from '@/lib/core/memory/memory';
import type { Scene } from '@/lib/core/views/scene';
import { forgetPart } from '@/lib/memory/forget-part';
import type { Remembering } from './keep-in-mind';
import { type Kept, type Loss, lossLeaving, lossOf, wholeLossOf, wordsOf } from './losses';
import { twinLosses } from './twins';
import { whatStays } from './what-stays';

interface Request {
  quote: string;
  /** A pin's id, or a field's address. */
  id?: string;
  /** What is to stay of an answer. */
  text?: string;
  whole?: boolean;
}

const FORGOTTEN_ALREADY = { happened: ['It is forgotten already.'] };
const HOW_TO_SAY_WHICH = {
  pin: 'To keep some of it, call again with text: the part that stays. To forget all of it, with whole: true.',
  fact: 'To keep some of it, call again with text: its own words that stay. To forget all of it, with whole: true.',
};

const fieldOf = ({ workflow }: Scene, memory: Kept) =>
  memory.kind === 'fact' ? fieldOfFact(workflow, memory.key) : undefined;

/** Forgets what is named of a pin or a remembered answer, there and wherever else in memory it would come back from. */
export async function forgetInChat(tools: Remembering, request: Request): Promise<object> {
  const { conversations, language, writer, memory, write, turnDown } = tools;
  const { conversation, scene, recollection } = writer.known;
  const { id, quote } = request;
  // This turn may have changed a fact since it began, or retracted one whose copies are still to go.
  const present = ofKind(await memory.namespace.read({ kinds: ['fact'] }), 'fact');
  const facts = [...present, ...(recollection.facts ?? [])];
  const all: Kept[] = [...recollection.pins, ...new Map(facts.map((fact) => [fact.id, fact])).values()];
  const field = scene.workflow.fields.get(id ?? '');
  const targetId = field ? memoryIdOfFact(field.factKey) : id;
  const target = all.find((each) => each.id === targetId);
  const hasGone = () => ofType(writer.known.events, 'unpinned').some(({ pinId }) => pinId === targetId);
  if (!target) return hasGone() ? FORGOTTEN_ALREADY : nothingToForget(tools, all, field);

  const loss = lossFor(tools, target, request, hasGone());
  if (!loss)
    return hasGone()
      ? FORGOTTEN_ALREADY
      : { ...turnDown(doubtAbout(scene, target)), advice: HOW_TO_SAY_WHICH[target.kind] };
  const twins = twinLosses(language, scene, loss, all);
  const losses = [loss, ...twins.losses]
    .map((each) => asItStands(tools, each, present))
    .sort((a, b) => b.memory.kind.localeCompare(a.memory.kind));
  const result = await write(
    losses.map((each) => ({ type: 'unpin', pinId: each.memory.id, label: labelOf(scene, each), quote })),
  );
  if (!hasGone()) return result;

  for (const each of losses) await forgetPart(conversations, conversation.traveler, each);
  await writer.recollect();
  const doubts = twins.unclear.map((twin) => doubtAbout(scene, twin));
  for (const doubt of doubts) turnDown(doubt);
  const addedToYourReply = whatStays(language, writer.known, tools.before).join(' ') || undefined;
  return { ...result, refused: doubts, stateNow: undefined, addedToYourReply };
}

/** Undefined where it is unclear what is to go. */
function lossFor(
  { language, writer }: Remembering,
  target: Kept,
  { quote, text, whole }: Request,
  isTrimmed: boolean,
): Loss | undefined {
  const { scene } = writer.known;
  if (text) return lossLeaving(scene, target, text);
  const loss = lossOf(language, scene, target, quote);
  if (typeof loss !== 'string') return whole && !isTrimmed ? wholeLossOf(scene, target) : loss;
  if (isTrimmed) return undefined;
  const field = fieldOf(scene, target);
  const isMeantWhole = field
    ? [field.label, ...(field.cues ?? [])].some((name) => language.memory.overlapOf(name, quote) >= 0.5)
    : loss === 'pointed-at' || partsOf(target.text).length === 1;
  return whole || (isMeantWhole && loss !== 'unclear') ? wholeLossOf(scene, target) : undefined;
}

/** An answer that this turn has recorded is the traveler's latest word, and loses only what is named. */
function asItStands({ language, writer }: Remembering, loss: Loss, present: readonly Kept[]): Loss {
  const { memory, gone } = loss;
  const now = present.find(({ id }) => id === memory.id);
  if (memory.kind === 'pin') return loss;
  if (now?.kind !== 'fact') return { memory, gone };
  if (sameValue(now.value, memory.value)) return loss;
  const again = lossOf(language, writer.known.scene, now, gone.join(' and '));
  return { memory, gone, rest: (typeof again !== 'string' && again.rest) || now };
}

function labelOf(scene: Scene, { memory, rest }: Loss): string | undefined {
  const label = fieldOf(scene, memory)?.label;
  return rest ? `Part of ${label ? `the ${midSentence(label)}` : 'a note'}` : label;
}

function doubtAbout(scene: Scene, memory: Kept): Refusal {
  const page = scene.state.isRelayed ? '' : ', or correct it under “What we remember”';
  return refuse(
    'not-possible',
    `I have “${wordsOf(scene, memory)}”, and couldn’t tell what should be left of it, so it stays as it is. Please name what to forget in those words${page}.`,
  );
}

function nothingToForget({ writer, turnDown }: Remembering, all: Kept[], field: Field | undefined): object {
  const { scene, events } = writer.known;
  const hasForgotten = ofType(events, 'unpinned').length > 0;
  if (field && hasForgotten)
    return { happened: [`Nothing more is remembered as the ${midSentence(field.label)}.`] };
  const where = scene.state.isRelayed
    ? 'Ask what I remember to hear it all.'
    : '“What we remember” lists it all, and any of it can be forgotten there.';
  return turnDown(
    refuse(
      'unknown-target',
      `I couldn’t match that to one thing that I remember, so I haven’t forgotten anything${hasForgotten ? ' else' : ''}. ${where}`,
      all.flatMap((each) => (each.kind === 'pin' ? each.id : (fieldOf(scene, each)?.address ?? []))),
    ),
  );
}
