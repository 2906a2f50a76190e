import { dateIn } from '@/lib/core/base/calendar';
import type { Json } from '@/lib/core/base/json';
import { showMoney } from '@/lib/core/base/money';
import { midSentence } from '@/lib/core/base/prose';
import { obstaclesTo } from '@/lib/core/catalogues/obstacles';
import { quoteSchema } from '@/lib/core/definition/derived';
import type { Field } from '@/lib/core/definition/workflow';
import { isWithSupplier, runCompute } from '@/lib/core/derived/compute';
import { stillNeeded, withIngredients } from '@/lib/core/derived/ingredients';
import { isInferred } from '@/lib/core/forms/inferred';
import { type Scene, showInstant } from './scene';

export interface QuoteLines {
  lines: { label: string; detail?: string; amount: string }[];
  total: string;
  note?: string;
}

/** A quote as it stands. One that can't be given yet has no `priced`, and says what it `needs`. */
export interface QuoteCard {
  field: string;
  title: string;
  priced?: QuoteLines;
  /** How long it holds, in a sentence. */
  holds?: string;
  /** Why the traveler should look twice. */
  warnings: string[];
  /** Inside a sentence: "departure date". */
  needs: string[];
}

/** Undefined for a value that is no quote, as where it is withheld from a guest. */
export function linesOf(value: Json | undefined): QuoteLines | undefined {
  const quote = quoteSchema.safeParse(value).data;
  return (
    quote && {
      lines: quote.lines.map(({ label, detail, quantity, price, amount }) => ({
        label,
        detail: quantity === 1 ? detail : `${detail ?? quantity} × ${showMoney(price)}`,
        amount: showMoney(amount),
      })),
      total: showMoney(quote.total),
      note: quote.note,
    }
  );
}

/** Those that a traveler is given. One that another takes in is shown only as a part of that, or on its own request's card. */
export function quotesOf(scene: Scene): QuoteCard[] {
  const { workflow, answers } = scene;
  const all = [...workflow.fields.values()].filter((field) => field.kind === 'quote' && field.when(answers));
  const parts = all.length > 1 ? all.flatMap((field) => runCompute(workflow, field, answers).reads) : [];
  return all.filter(({ address }) => !parts.includes(address)).map((field) => quoteOf(scene, field));
}

export function quoteOf(scene: Scene, field: Field): QuoteCard {
  const { workflow, state, answers } = scene;
  const { address, label: title } = field;
  const answer = state.answers[address];
  if (answer?.status !== 'filled') {
    const needs = stillNeeded(workflow, field, answers).map(({ label }) => midSentence(label));
    return { field: address, title, needs, warnings: answer?.status === 'invalid' ? [answer.problem] : [] };
  }
  const warnings = [
    ...obstaclesTo(scene, withIngredients(state, [address])).map(({ message }) => message),
    ...(isInferred(state, field)
      ? ['It rests on answers that we inferred from your words. Please check them.']
      : []),
  ];
  const holds = holdOf(scene, address);
  return { field: address, title, priced: linesOf(answer.value), holds, warnings, needs: [] };
}

/** A quote holds no longer than any that it takes in. What a supplier has is no longer on offer, but agreed. */
function holdOf(scene: Scene, address: string): string | undefined {
  const { state } = scene;
  const [until] = withIngredients(state, [address])
    .flatMap((each) =>
      isWithSupplier(state, each) ? [] : (state.answers[each]?.derivation?.holdsUntil ?? []),
    )
    .sort();
  if (!until || isWithSupplier(state, address)) return undefined;
  const when = showInstant(scene, until).replace(/^Today/, 'today');
  const hasLapsed = scene.now ? until < scene.now : dateIn(scene.workflow.timeZone, until) < scene.today;
  return hasLapsed
    ? `This price held until ${when}. It is checked again before anything is requested.`
    : `This price holds until ${when}.`;
}

/** For a channel with no cards, and for a model. */
export function quoteAsLines({ priced, holds, warnings }: QuoteCard): string[] {
  if (!priced) return warnings;
  const lines = priced.lines.map(
    ({ label, detail, amount }) => `${label}${detail ? ` (${detail})` : ''}: ${amount}`,
  );
  return [...lines, `Total: ${priced.total}`, ...[priced.note ?? [], holds ?? []].flat(), ...warnings];
}
