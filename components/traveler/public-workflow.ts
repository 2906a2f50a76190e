import type { Workflow } from '@/lib/core/definition/workflow';

/** The part of a workflow that a browser needs. The rest holds functions, and stays on the server. */
export type PublicWorkflow = Pick<Workflow, 'id' | 'title' | 'noun' | 'people' | 'welcome'>;

export const publicWorkflow = ({ id, title, noun, people, welcome }: Workflow): PublicWorkflow => ({
  id,
  title,
  noun,
  people,
  welcome,
});

export const introOf = ({ noun, welcome }: PublicWorkflow) =>
  welcome?.intro ?? `Tell us about your ${noun} in any order, and ask whatever comes to mind.`;
