import { fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import { keyOfFactId } from '@/lib/core/undo/edit-history';
import type { Hide } from './hide';
import { isSeal } from './seals';

const PROSE = /^(?:text|quote|offer|response|summary|message|reason|problem|error|attributes|identities)$/;
/** Under these, the keys are a workflow's own. */
const VALUES = /^(?:values?|answers|inputs|previous|before|after|proposals?|outline|setup)$/;

/**
 * Changes the prose in an event, a fault or a memory, and leaves its ids, times and values alone. Given the
 * workflow, the value of a fact that is no field's counts as prose, as it may be a supplier's whole answer.
 */
export function hideInProse<Stored>(stored: Stored, hide: Hide, workflow?: Workflow): Stored {
  function walk(each: unknown, isProse: boolean): unknown {
    if (typeof each === 'string') return isProse && !isSeal(each) ? hide(each) : each;
    if (Array.isArray(each)) return each.map((inner) => walk(inner, isProse));
    if (typeof each !== 'object' || each === null) return each;
    const { factId } = Object(each);
    const isLooseFact = workflow && factId && !fieldOfFact(workflow, keyOfFactId(factId));
    const entries = Object.entries(each).map(([key, inner]) => {
      if (isProse || PROSE.test(key) || (isLooseFact && key === 'value')) return [key, walk(inner, true)];
      return [key, VALUES.test(key) ? inner : walk(inner, false)];
    });
    return Object.fromEntries(entries);
  }
  // Only texts have changed.
  return walk(stored, false) as Stored;
}
