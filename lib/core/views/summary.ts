import { listOf, midSentence } from '@/lib/core/base/prose';
import { openFlags } from '@/lib/core/flags/flags';
import { markInferred, showDate, showValue } from '@/lib/core/forms/display';
import { fieldAt, withOptions } from '@/lib/core/forms/field-at';
import { inferredAnswers, isInferred } from '@/lib/core/forms/inferred';
import { blockingCheckpoint, followUps } from '@/lib/core/goals/progress';
import { actionCompleting, itemAt } from '@/lib/core/requests/actions';
import { isReady, openQuestions } from '@/lib/core/turns/questions';
import { isDerived } from './derived-rows';
import { needsOf } from './needs';
import { type QuoteCard, quotesOf } from './quotes';
import { requestCardsOf, teamRequestsOf } from './request-cards';
import { explainFlag, questionOfFlag, subjectOf } from './reviews';
import type { Scene } from './scene';
import { detailOf, type ValueDetail } from './value-detail';

export interface SummaryEntry {
  title: string;
  /** The workflow's own word for where it stands. */
  label?: string;
  note?: string;
  rows?: (ValueDetail & { label: string; shown: string; note?: string })[];
}

/** Where a conversation has got to. Only verified evidence is confirmed; answers are a plan, and no more. */
export interface Summary {
  ready: boolean;
  confirmed: SummaryEntry[];
  requested: SummaryEntry[];
  /** Turned down for good. */
  decided: SummaryEntry[];
  open: SummaryEntry[];
  plan: SummaryEntry[];
  needs: string[];
  /** Those that have a price. */
  quotes: QuoteCard[];
}

export function summaryOf(scene: Scene): Summary {
  const { workflow, state, today } = scene;
  const cards = requestCardsOf(scene);
  const cardOf = (item: string) => cards.find(({ key }) => key === actionCompleting(scene, item)?.key);
  const items = Object.entries(state.items);

  const confirmed = items.flatMap(([item, { title, links, status }]) => {
    const evidence = links.find((link) => 'factId' in link);
    if (!evidence || status !== 'done') return [];
    const card = cardOf(item);
    return {
      title: card?.title ?? title,
      label: card?.stage === 'confirmed' ? card.label : undefined,
      note: evidence.text,
      rows: card?.stage === 'confirmed' ? card.rows : undefined,
    };
  });
  const requested = [
    ...cards
      .filter(({ stage }) => stage === 'requested')
      .map((card) => ({ title: card.title, label: card.label, note: card.note, rows: card.rows })),
    ...teamRequestsOf(scene).map(({ title, text }) => ({ title, note: text })),
  ];
  const decided = cards
    .filter(({ isFinal }) => isFinal)
    .map(({ title, label, note, response, rows }) => ({
      title,
      label,
      note: response ? `${note} They say: “${response}”` : note,
      rows,
    }));
  const flagged = openFlags(state).map((flag) => ({
    title: subjectOf(scene, flag),
    note:
      flag.settledBy === 'operator' ? explainFlag(scene, flag) : `We asked: ${questionOfFlag(scene, flag)}`,
  }));
  const inferred = inferredAnswers(workflow, state).map(({ field }) =>
    midSentence(fieldAt(scene, field)?.label ?? field),
  );
  const missing = openQuestions(workflow, state).length === 0 && workflow.readyCheck?.(scene.answers);
  const unfinished = [
    ...(inferred.length > 0
      ? [{ title: 'Your confirmation', note: `We inferred the ${listOf(inferred)} from your words.` }]
      : []),
    ...(missing ? [{ title: 'More details', note: missing }] : []),
    ...followUps(workflow, state).map(({ title, due }) => ({
      title,
      note: `You’ll send this later${due ? `, by ${showDate(due, today)}` : ''}.`,
    })),
    ...items
      .filter(
        ([item, { status }]) =>
          status === 'pending' && cardOf(item)?.stage !== 'requested' && !cardOf(item)?.isFinal,
      )
      .map(([item, { title }]) => ({ title, note: cardOf(item)?.note })),
    ...[...workflow.forms.values()].flatMap(({ key, title }) => {
      const checkpoint = blockingCheckpoint(workflow, state, key);
      return checkpoint ? { title, note: checkpoint.problem ?? 'We are checking this.' } : [];
    }),
  ];
  const isRefused = items.some(([item]) => itemAt(scene, item)?.required && cardOf(item)?.isFinal);
  // Where the rest will never happen, only what a supplier has yet to be told is open.
  const open = state.ended?.as === 'cancelled' || isRefused ? flagged : [...flagged, ...unfinished];
  return {
    ready: isReady(workflow, state),
    confirmed,
    requested,
    decided,
    open,
    plan: planOf(scene),
    needs: needsOf(scene),
    quotes: state.ended?.as === 'cancelled' ? [] : quotesOf(scene).filter(({ priced }) => priced),
  };
}

function planOf({ workflow, state, today }: Scene): SummaryEntry[] {
  return [...workflow.forms.values()].flatMap(({ title, steps }) => {
    const rows = steps
      .flatMap(({ fields }) => fields.map((field) => withOptions({ workflow, state }, field)))
      .filter(({ kind }) => kind !== 'quote' && kind !== 'options')
      .flatMap((field) => {
        const answer = state.answers[field.address];
        return answer?.status === 'filled'
          ? {
              label: field.label,
              shown: markInferred(showValue(field, answer.value, today), isInferred(state, field)),
              ...detailOf(field, answer.value, today),
              ...(isDerived(state, field) && { note: field.lookUp ? 'looked up' : 'worked out' }),
            }
          : [];
      });
    return rows.length > 0 ? { title, rows } : [];
  });
}
