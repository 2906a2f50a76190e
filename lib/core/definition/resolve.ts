import type { AnyDefinition, LazyDefinition } from './any-definition';
import type { CatalogueEdits } from './catalogues';
import { compile } from './compile';
import type { Lazy, Setup } from './definition';
import { Guard } from './guard';
import { guarded } from './guarded';
import { DefinitionError } from './mistake';
import { findMistakes } from './mistakes';
import type { Workflow } from './workflow';

const NEWCOMER: Setup = { isReturning: false, facts: {} };
const LAZY_PARTS = ['forms', 'goals', 'context'] as const;

/** Opening facts may differ for every conversation. */
const MOST_KEPT = 200;

/** Compiles a definition for a newcomer now, so that its mistakes show at once, and for any other setup when first needed. */
export function resolveLazily(
  definition: LazyDefinition,
  edits: CatalogueEdits = {},
  guard = new Guard(),
): Workflow {
  const lazyPart = LAZY_PARTS.find((part) => typeof definition[part] === 'function');
  const withEdits = (others: CatalogueEdits) => resolveLazily(definition, others, guard);
  const kept = new Map<string, Workflow>();

  function build(setup: Setup): Workflow {
    const given = definitionFor(definition, setup);
    return {
      ...compile(guarded(given, guard), edits),
      resolve,
      withEdits,
      guard,
      unguarded: () => bare(given),
    };
  }

  function bare(given: AnyDefinition): Workflow {
    const resolve = (setup: Setup) => bare(definitionFor(definition, setup));
    return { ...compile(given, edits), resolve, withEdits, guard, unguarded: () => bare(given) };
  }

  function resolve(setup: Setup): Workflow {
    if (!lazyPart) return newcomers;
    const key = JSON.stringify(setup);
    try {
      const workflow = kept.get(key) ?? build(setup);
      // A map keeps its keys in the order of insertion, so the first is the longest unused.
      kept.delete(key);
      kept.set(key, workflow);
      if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? '');
      return workflow;
    } catch (error) {
      return { ...newcomers, unresolved: guard.faultOf(lazyPart, error) };
    }
  }

  const newcomers = build(NEWCOMER);
  kept.set(JSON.stringify(NEWCOMER), newcomers);
  return newcomers;
}

function definitionFor({ forms, goals, context, ...rest }: LazyDefinition, setup: Setup): AnyDefinition {
  const resolved = <Value>(part: Lazy<Value>) => (part instanceof Function ? part(setup) : part);
  const definition = { ...rest, forms: resolved(forms), goals: resolved(goals), context: resolved(context) };
  const mistakes = findMistakes(definition);
  if (mistakes.length > 0) throw new DefinitionError(definition.id, mistakes);
  return definition;
}
