import { noteLines, pinLines } from '@/lib/agent/memory/recollection';
import { describeWrite } from '@/lib/agent/tools/happenings';
import { type Incoming, messagesOf } from '@/lib/agent/turn/incoming';
import type { Known } from '@/lib/agent/turn/known';
import { isDealtWith } from '@/lib/agent/turn/read-first';
import { clip } from '@/lib/core/base/prose';
import type { Item } from '@/lib/core/definition/workflow';
import { refusalsIn } from '@/lib/core/events';
import { openFlags } from '@/lib/core/flags/flags';
import { showDate } from '@/lib/core/forms/display';
import type { Stage } from '@/lib/core/requests/requests';
import { type RequestCard, requestCardsOf } from '@/lib/core/views/request-cards';
import type { Scene } from '@/lib/core/views/scene';
import type { Lookup } from '@/lib/language/language';
import { askNext, describeOption, wasAsked } from './ask-next';
import { fieldLines, workedOutLines } from './field-lines';
import { fileLines } from './file-lines';
import { isSmall, passageInPrompt } from './guide-prompt';
import { literal } from './sections';
import type { ContextProvider } from './state-report';
import { toolRequestLines } from './tool-requests';
import { waitingLines } from './waiting';

const MOST_FACTS = 30;
/** Enough of a message to tell it from the others in a burst. */
const OPENING_LENGTH = 80;

export const contextProviders: ContextProvider[] = [
  {
    name: 'today',
    read: ({ scene: { today, workflow } }) => [`${today} (${showDate(today, today)}), ${workflow.timeZone}`],
  },
  {
    name: 'channel',
    read: ({ scene }) =>
      scene.state.isRelayed
        ? [
            'Plain messages, relayed by another app. The user sees no buttons, cards or panels, so never mention any.',
          ]
        : [],
  },
  {
    name: 'earlier',
    read: ({ scene: { state } }) => (state.history.summary ? [literal(state.history.summary)] : []),
  },
  { name: 'standing_notes', read: ({ recollection }) => noteLines(recollection) },
  { name: 'remembered', read: ({ recollection }) => pinLines(recollection) },
  { name: 'context', read: ({ context }) => context.map(({ name, text }) => `${name}: ${literal(text)}`) },
  {
    name: 'guide',
    // A small one is in the system prompt. Of a large one, the likeliest sections may save a call of its tool.
    read: (_, { guide, lookups }) => (isSmall(guide) ? [] : likeliest(lookups()).map(passageInPrompt)),
  },
  {
    name: 'asked_about',
    read: ({ scene }, { read }) => (hasCards(scene) ? read().questions.options.map(describeOption) : []),
  },
  { name: 'fields', read: ({ scene }) => fieldLines(scene) },
  { name: 'worked_out', read: ({ scene }) => workedOutLines(scene) },
  {
    name: 'on_show',
    read: ({ scene }) =>
      (scene.state.turns[0]?.answering?.exhibits ?? []).flatMap(({ field, options }) =>
        options ? `${field}: ${literal(options)}` : [],
      ),
  },
  {
    name: 'checklist',
    read: ({ scene: { workflow, state } }) => [
      ...(workflow.revisable ? [`version ${state.program.version}`] : []),
      // A small model takes a title in quotation marks for a quote, so only a revision's own are data.
      ...Object.entries(state.items).map(
        ([item, { title, status }]) =>
          `${item} (${title === workflow.items.get(item)?.title ? title : literal(title)}): ${status}${natureOf(workflow.items.get(item))}`,
      ),
    ],
  },
  {
    name: 'facts',
    read: ({ scene }) =>
      scene.state.facts
        .slice(-MOST_FACTS)
        .map(
          ({ id, status, text, source }) =>
            `${literal(id)} ${status}${source.inferred ? ', inferred' : ''}: ${literal(text)}`,
        ),
  },
  { name: 'files', read: fileLines },
  { name: 'news', read: (_, { news }) => news.map(({ text }) => literal(text)) },
  {
    name: 'actions',
    read: ({ scene }) => requestCardsOf(scene).map((card) => `${card.key}: ${card.stage}. ${adviceOn(card)}`),
  },
  { name: 'permissions', read: ({ scene }) => toolRequestLines(scene.state) },
  { name: 'waiting', read: ({ scene }) => waitingLines(scene) },
  {
    name: 'flags',
    read: ({ scene }) =>
      openFlags(scene.state).map(
        ({ id, target, settledBy, differences }) =>
          `${id} on ${target}, ${settledBy === 'operator' ? 'which a person on our team is checking' : 'for the user to settle'}: ${literal(differences)}`,
      ),
  },
  { name: 'tasks', read: ({ scene }) => scene.state.todos.map((todo) => literal(todo)) },
  { name: 'was_asked', read: ({ scene }) => wasAsked(scene) },
  { name: 'saved', read: (known, { message }) => savedLines(known, messagesOf(message)) },
  { name: 'ask_next', read: ({ scene }) => askNext(scene) },
];

/** What the turn's messages have caused before its model was called. */
function savedLines(known: Known, messages: Incoming[]): string[] {
  const { scene, early, readFirst } = known;
  const own = early.filter(({ actor }) => actor.kind === 'model' || actor.kind === 'preparer');
  if (own.length + readFirst.length === 0) return [];
  const refusals = refusalsIn(own.filter(({ actor }) => actor.kind === 'model'));
  const left = messages.length > 1 ? messages.filter((each) => each.text && !isDealtWith(known, each)) : [];
  return [
    ...describeWrite(scene, own),
    ...refusals.map(({ target = 'It', message }) => `${target} was refused: ${literal(message)}`),
    ...left.map(({ text }) => `Nothing is saved yet from ${literal(clip(text, OPENING_LENGTH))}`),
  ];
}

/** For a speech-to-speech model. The browser's own voice reads out a text turn, and needs none of this. */
export const callProviders = contextProviders.map(
  (provider): ContextProvider =>
    provider.name === 'ask_next' ? { ...provider, read: ({ scene }) => askNext(scene, 'voice') } : provider,
);

const ADVICE: Record<Stage, string> = {
  'awaiting-permission':
    'The user is asked for permission apart from your reply, and has to answer that request. No words in this chat send it.',
  refused: 'Use askAgain only if the user asks.',
  failed: 'Use askAgain only if the user asks.',
  requested: 'Say requested, never booked.',
  confirmed: 'It is never sent again.',
};

function adviceOn({ stage, label, note, isFinal }: RequestCard): string {
  const advice = isFinal ? 'That is final: never offer to ask again.' : ADVICE[stage];
  if (!label) return advice;
  return `Call it ${literal(label)}: ${literal(note)} ${stage === 'requested' ? 'It has no answer yet.' : advice}`;
}

const hasCards = ({ workflow }: Scene) =>
  [...workflow.fields.values()].some(
    ({ options, catalogueFor }) =>
      catalogueFor || [...options.values()].some(({ description, details }) => description ?? details),
  );

const likeliest = (lookups: readonly Lookup[]) => [
  ...new Set(lookups.flatMap(({ related }) => related.slice(0, 3))),
];

function natureOf(item: Item | undefined): string {
  return `${item?.required ? ', required' : ''}${item?.verifiedBy ? ', done only by a confirmation from outside' : ''}`;
}
