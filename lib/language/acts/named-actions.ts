import type { Action } from '@/lib/core/definition/workflow';
import { actionsOf } from '@/lib/core/requests/actions';
import type { State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import type { Message } from '@/lib/language/message';
import { findPhrases, fold, type Span, wordsOf } from '@/lib/language/text';

/**
 * The actions that a clause names. Namesakes share their cues, as each flight's transfer does, and
 * a value that only some of them send, such as a flight's number, tells those from the rest.
 */
export function namedActions(
  { workflow }: Message,
  state: State,
  { words, end }: Clause,
  counts: (span: Span) => boolean = () => true,
): Action[] {
  const defined = [...workflow.actions.values()];
  const all = actionsOf({ workflow, state });
  const named = all.filter((action) => {
    const { title } = workflow.actions.get(action.entry?.action ?? '') ?? action;
    const cues = defined.flatMap((each) => (each.title === title ? (each.cues ?? []) : []));
    // "Lodging" is no form of "lodge".
    const [exact, others] = [cues.filter(isGerund), cues.filter((cue) => !isGerund(cue))];
    return [...findPhrases(words, [title, ...others]), ...findPhrases(words, exact, true)].some(counts);
  });
  const said = ` ${words.map(({ text }) => text).join(' ')} `;
  const isSaid = (address: string) => {
    const { value } = state.answers[address] ?? {};
    if (typeof value !== 'string') return false;
    const { label = value, cues = [] } = workflow.fields.get(address)?.options.get(value) ?? {};
    return [label, ...cues].some((name) =>
      said.includes(
        ` ${wordsOf(fold(name))
          .map(({ text }) => text)
          .join(' ')} `,
      ),
    );
  };
  const told = (named.length > 0 || !counts({ start: end, end }) ? named : all).filter(({ inputs }) =>
    inputs.some(isSaid),
  );
  return told.length > 0 ? told : named;
}

const isGerund = (cue: string) => /^\w+ings?$/.test(cue);

/** The one whose card was raised last, which is what "it" means. */
export function latestOf(state: State, actions: readonly Action[]): Action | undefined {
  const latest = state.approvals.findLast(({ action }) => actions.some(({ key }) => key === action));
  return actions.find(({ key }) => key === latest?.action);
}
