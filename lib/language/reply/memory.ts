import { asMarkdown, clip } from '@/lib/core/base/prose';
import { type Event, ofType } from '@/lib/core/events';
import { contactDetail, contactFields } from '@/lib/core/forms/contact';
import { showDate } from '@/lib/core/forms/display';
import { isAboutMemory } from '@/lib/core/grounding/proposals';
import { tellLeavingMemory } from '@/lib/core/memory/memory-operations';
import type { State } from '@/lib/core/state';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import type { Scene } from '@/lib/core/views/scene';
import { overlapOf } from '@/lib/language/overlap';

/** What is in every model call, as the built-in model gets it. */
export interface Kept {
  pins: readonly { text: string }[];
  /** Standing notes, and what the workflow's own context providers say. */
  notes: readonly { text: string }[];
}

const quoted = (texts: readonly { text: string }[]) => texts.map(({ text }) => `“${text}”`).join(', ');

export function acknowledgeMemory(
  { today, workflow }: Scene,
  before: State,
  events: readonly Event[],
): string[] {
  return [
    ...ofType(events, 'pinned').map(
      (pin) =>
        `I’ll remember that, ${pin.until ? `until ${showDate(pin.until, today)}` : `for your next ${workflow.noun} too`}: ${quoted([pin])}.${pin.replaces?.length ? ` It takes the place of ${quoted(pin.replaces)}.` : ''}`,
    ),
    ...(ofType(events, 'unpinned').length > 0 ? ['I’ve forgotten that.'] : []),
    ...tellLeavingMemory(workflow, before, events),
    ...ofType(events, 'proposals-dismissed').flatMap(({ targets }) =>
      before.question?.confirm?.some((put) => isAboutMemory(put) && targets.includes(put.field)) &&
      !events.some(({ type }) => type === 'answer-recorded' || type === 'fact-recorded')
        ? `That’s for this ${workflow.noun} only, then. What I remember of you is unchanged.`
        : [],
    ),
    ...(ofType(events, 'fact-recorded').some(
      ({ scope, actor }) => scope === 'traveler' && speaksForTraveler(actor),
    )
      ? ['I’ll remember that from now on.']
      : []),
  ];
}

/** For the first reply to someone who has been here before. */
export function welcomeBack({ workflow, state }: Scene, before: State, { pins }: Kept): string | undefined {
  if (!state.setup?.isReturning || state.counts.turns > 0) return undefined;
  const name = contactDetail(before, contactFields(workflow).name);
  const kept = pins.length > 0 ? ` I’m still keeping in mind ${clip(quoted(pins), 400)}.` : '';
  return asMarkdown(`Welcome back${name ? `, ${name}` : ''}!${kept}`);
}

/** The pins and notes that bear on a question or on its answer. The workflow's own name bears on everything. */
export function caveatsFor({ workflow }: Scene, subject: string, { pins, notes }: Kept): string[] {
  const bearing = (kept: Kept['pins']) =>
    kept.filter(({ text }) => overlapOf(text, subject, workflow.title) >= 0.25).slice(0, 2);
  const relevant = bearing(pins);
  return [
    ...bearing(notes).map(({ text }) => `Please note: ${text.replace(/\.?$/, '.')}`),
    ...(relevant.length > 0 ? [`You asked me to remember ${quoted(relevant)}.`] : []),
  ].map(asMarkdown);
}
