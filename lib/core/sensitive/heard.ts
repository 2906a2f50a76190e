import type { Workflow } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';
import { sensitiveFields } from './fields';
import { type Hide, hideSpans, hiding } from './hide';
import { findShapes, isDistinctive } from './shapes';

/** For a model in a call. It hears the traveler before anything is masked, and may repeat a value that was never saved. */
export function hidingHeard(workflow: Workflow, { vault }: State): Hide {
  return (text) => {
    const found = sensitiveFields(workflow).flatMap((field) => findShapes(text, field));
    const spans = found.filter(({ value }) => isDistinctive(value)).map(({ span }) => span);
    return hideSpans(hiding(vault)(text), spans);
  };
}
