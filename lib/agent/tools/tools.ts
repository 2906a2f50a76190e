import type { ToolSet } from 'ai';
import PQueue from 'p-queue';
import { z } from 'zod';
import { isSmall } from '@/lib/agent/context/guide-prompt';
import type { StateReport } from '@/lib/agent/context/state-report';
import { infoOf, type Known } from '@/lib/agent/turn/known';
import { isRepeat, reopenDisputed, undoInPlaceOf } from '@/lib/agent/turn/read-first';
import type { Turn } from '@/lib/agent/turn/turn';
import type { Author, TurnWriter } from '@/lib/agent/turn/turn-writer';
import { EDIT_TYPES, isEdit, ofType } from '@/lib/core/events';
import { eventsForGuest } from '@/lib/core/guests/withhold';
import type { Operation } from '@/lib/core/operations';
import { storyOf } from '@/lib/core/views/story';
import type { EventLog } from '@/lib/store/store';
import { guideTool } from './guide-tool';
import { describeWrite } from './happenings';
import { memoryTools } from './memory-tools';
import { optionsTool } from './options-tool';
import { portableTool } from './portable-tool';
import { quote, recordInput, toOperations } from './record-input';
import { toolsWithPermission, workflowTools } from './workflow-tools';

/** The tools depend on the workflow and its guide alone, never on the state, so that providers' caches hit. */
export function toolsFor(turn: Turn, report: StateReport, author: Author = {}): ToolSet {
  const {
    dependencies: { conversations, language },
    writer,
  } = turn;
  const { workflow } = writer.known.scene;
  const stateNow = () => report.read(turn);
  const write = writeTool(writer, author, stateNow);
  // A model's calls arrive together, and what is remembered depends on what has been recorded.
  const inOrder = new PQueue({ concurrency: 1 });
  const startable = [...workflow.forms.values()].some(({ starts }) => starts === 'byCommand');
  return {
    record: portableTool({
      description:
        'Saves all that the user has given, in one call. Each entry is judged alone. The result says what happened, what was refused and why, and which sections have changed.',
      input: recordInput,
      execute: (input) =>
        inOrder.add(async () => {
          const given = toOperations(input, writer.known.scene, language);
          const fresh = given.filter((operation) => !isRepeat(writer.known, operation));
          if (given.length > 0 && fresh.length === 0) return SAVED_ALREADY;
          const undos = fresh.map((operation) => undoInPlaceOf(writer.known, operation));
          const rest = fresh.filter((_, index) => !undos[index]);
          return write(
            'record',
            rest,
            undos.filter((undo) => undo !== undefined),
          );
        }),
    }),
    ask_team: portableTool({
      description: [
        'Posts a request to our staff, when the user wants that or is in trouble. The answer arrives later as <news>.',
        ...[...workflow.agents.values()].map(({ key, description }) => `Tag ${key}: ${description}`),
      ].join(' '),
      input: askInput,
      execute: ({ item, ...request }) =>
        write('ask', [{ type: 'post-request', ...request, item: item || undefined }]),
    }),
    history: portableTool({
      description: 'Lists the earlier values of a field, newest first.',
      input: historyInput,
      execute: async ({ field }) => ({
        ...(await readHistory(conversations.store.log, writer.known, field)),
        stateNow: stateNow(),
      }),
    }),
    tasks: portableTool({
      description: 'Sets your to-do list, which the user sees, for a request whose parts take several turns.',
      input: tasksInput,
      execute: ({ tasks }) =>
        write('tasks', [
          {
            type: 'set-todos',
            todos: tasks.map((task) => ({ ...task, waitsFor: task.waitsFor || undefined })),
          },
        ]),
    }),
    ...(!isSmall(turn.guide) && { guide: guideTool(turn) }),
    ...optionsTool(turn, (job) => inOrder.add(job)),
    ...memoryTools(turn, write, inOrder),
    ...workflowTools(conversations, () => ({
      conversation: writer.known.conversation,
      info: infoOf(writer.known),
    })),
    ...toolsWithPermission(workflow, (name, operations) => inOrder.add(() => write(name, operations))),
    ...(startable && {
      form: portableTool({
        description: 'Starts a form, or abandons one. Its answers are held until it starts again.',
        input: formInput,
        execute: ({ action, form, quote }) => write('form', [{ type: `${action}-form`, form, quote }]),
      }),
    }),
    ...(workflow.revisable && {
      revise: portableTool({
        description:
          'Replaces the checklist. Keys that stay keep their progress; give new obligations new keys.',
        input: reviseInput,
        execute: (revision) => write('revise', [{ type: 'revise', ...revision }]),
      }),
    }),
  };
}

const SAVED_ALREADY = { happened: ['That was saved already, as <saved> says.'], refused: [] };

const askInput = z.object({
  tag: z
    .string()
    .describe(
      'person if they want to talk to someone, question for something to find out, or an agent’s tag',
    ),
  text: z.string().describe('What is wanted, so that it can be read without the chat'),
  urgent: z.boolean().optional().describe('Something has gone wrong that needs a person now'),
  blocking: z.boolean().optional().describe('Only if nothing can be finished without the answer'),
  item: z.string().optional().describe('The checklist item that it blocks'),
  quote,
});

const tasksInput = z.object({
  tasks: z
    .array(
      z.object({
        text: z.string().describe('One part of their request, in a few words'),
        done: z.boolean().optional().describe('It is finished'),
        waitsFor: z.string().optional().describe('The item or tag that ticks it off'),
      }),
    )
    .describe('The whole list, which replaces the earlier one'),
});

const historyInput = z.object({ field: z.string().describe('A field’s key') });

const formInput = z.object({
  action: z.enum(['start', 'abandon']).describe('What to do with the form'),
  form: z.string().describe('The part of its fields’ keys before the dot'),
  quote,
});

const titled = z.object({
  key: z.string().describe('Letters, digits and _'),
  title: z.string().describe('As the user reads it'),
});
const reviseInput = z.object({
  expectedVersion: z.number().describe('The version in <checklist>'),
  reason: z.string().describe('Why, in a sentence that the user will see'),
  goals: z
    .array(titled.extend({ items: z.array(titled).describe('The goal’s items, in order') }))
    .describe('Every goal, in order'),
  quote,
});

function writeTool(writer: TurnWriter, author: Author, stateNow: () => string) {
  const counts = new Map<string, number>();
  return async (tool: string, operations: Operation[], undoing: Operation[] = []): Promise<object> => {
    counts.set(tool, (counts.get(tool) ?? 0) + 1);
    const asServer = async (name: string, own: Operation[]) => {
      if (own.length === 0) return [];
      const written = await writer.write({ ...author, isBuiltin: true }, `${name}-${counts.get(tool)}`, own);
      return written.ok ? written.value : [];
    };
    const undone = await asServer('take-back', undoing);
    const result = await writer.write(author, `${tool}-${counts.get(tool)}`, operations);
    if (!result.ok) return { happened: ['Nothing changed.'], refused: [result.refusal] };
    await asServer('dispute', reopenDisputed(writer.known, result.value));
    const saved = result.value
      .filter(isEdit)
      .map((edit) => ('field' in edit ? edit.field : 'item' in edit ? edit.item : `fact ${edit.factId}`));
    return {
      happened: describeWrite(writer.known.scene, [...undone, ...result.value]),
      saved,
      refused: ofType(result.value, 'operation-refused')
        .filter(({ actor }) => actor.kind === 'model')
        .map(({ refusal }) => refusal),
      stateNow: stateNow(),
    };
  };
}

async function readHistory(
  log: EventLog,
  { conversation, scene, secrets }: Known,
  field: string,
): Promise<object> {
  const edits = await log.read(conversation.id, { types: EDIT_TYPES });
  const story = storyOf(scene, { field }, eventsForGuest(scene.workflow, edits, secrets), { kind: 'model' });
  if (!story)
    return { error: `There is no field "${field}".`, alternatives: [...scene.workflow.fields.keys()] };
  return {
    history: story.history.slice(0, 20).map(({ text, source }) => ({
      value: text,
      at: source.at,
      by: source.actor.kind,
      quote: source.quote,
    })),
  };
}
