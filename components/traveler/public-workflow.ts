import type { Workflow } from '@/lib/core/definition/workflow';
import { hasSensitive } from '@/lib/core/sensitive/fields';

/** The part of a workflow that a browser needs. The rest holds functions, and stays on the server. */
export type PublicWorkflow = Pick<Workflow, 'id' | 'title' | 'noun' | 'people' | 'welcome'> & {
  hasSensitive?: boolean;
};

export const publicWorkflow = ({ id, title, noun, people, welcome, fields }: Workflow): PublicWorkflow => ({
  id,
  title,
  noun,
  people,
  welcome,
  hasSensitive: hasSensitive({ fields }),
});

export const introOf = ({ noun, welcome }: PublicWorkflow) =>
  welcome?.intro ?? `Tell us about your ${noun} in any order, and ask whatever comes to mind.`;
