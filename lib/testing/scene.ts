import type { Json } from '@/lib/core/base/json';
import type { Workflow } from '@/lib/core/definition/workflow';
import { type Scene, sceneOf } from '@/lib/core/views/scene';
import { begin, NOW } from './begin';

/** What a message is read against, once some answers have been given. */
export async function sceneAfter(workflow: Workflow, answers: Record<string, Json> = {}): Promise<Scene> {
  const conversation = await begin(workflow);
  await conversation.forms.answer(answers);
  return sceneOf(workflow, (await conversation.load()).state, NOW);
}
