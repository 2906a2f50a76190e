import type { Workflow } from '@/lib/core/definition/workflow';

/** The part of a workflow that a browser needs. The rest holds functions, and stays on the server. */
export type WorkflowFace = Pick<Workflow, 'id' | 'title' | 'noun' | 'people' | 'welcome'>;

export const faceOf = ({ id, title, noun, people, welcome }: Workflow): WorkflowFace => ({
  id,
  title,
  noun,
  people,
  welcome,
});

export const introOf = ({ noun, welcome }: WorkflowFace) =>
  welcome?.intro ?? `Tell us about your ${noun} in any order, and ask whatever comes to mind.`;
