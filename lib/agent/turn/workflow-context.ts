import { asText } from '@/lib/core/definition/guarded';
import type { Conversations } from '@/lib/store/commit/conversations';
import { callAndReport } from '@/lib/store/commit/report-faults';
import { faultIn } from '@/lib/store/commit/workflow-calls';
import { infoOf, type Known } from './known';

const CONTEXT_SECONDS = 5;

/** Runs a workflow's `context` functions for one turn. One that fails is left out, and is not waited for again. */
export class WorkflowContext {
  readonly #failed = new Set<string>();

  constructor(private readonly conversations: Conversations) {}

  async read(known: Known): Promise<Known['context']> {
    const read = Object.entries(known.scene.workflow.context ?? {})
      .filter(([name]) => !this.#failed.has(name))
      .map(async ([name, provide]) => {
        const provided = async () => asText(await provide(infoOf(known))) ?? '';
        const path = `context.${name}`;
        const text = await callAndReport(
          this.conversations,
          known.conversation,
          path,
          CONTEXT_SECONDS,
          provided,
        ).catch((error) => {
          if (!faultIn(error)) throw error;
          this.#failed.add(name);
          return '';
        });
        return { name, text };
      });
    return (await Promise.all(read)).filter(({ text }) => text);
  }
}
