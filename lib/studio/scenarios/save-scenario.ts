import { Document, isScalar, visit } from 'yaml';
import { underCurrentNames } from '@/lib/core/adoption/renames';
import { sameValue } from '@/lib/core/base/json';
import { listOf } from '@/lib/core/base/prose';
import type { Workflow } from '@/lib/core/definition/workflow';
import { download, json } from '@/lib/server/http/responses';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { Disguise, type Mask, NO_MASK } from './disguise';
import { standInName } from './file-names';
import { parseScenarios } from './parse-scenarios';
import { type Failure, playSteps, runScenario } from './run-scenario';
import { standInsFor, valuesGiven } from './stand-ins';
import { checksBetween, type Script, scriptOf } from './steps';

export interface SavedScenario {
  name: string;
  text: string;
  /** What playing it showed. The file's header says the same. */
  verdict: string;
  /** It passes, and checks what the conversation did. */
  isFaithful: boolean;
}

const HEADER = `Saved from a conversation. Names, emails, phone numbers, long numbers and fields with a standIn
are replaced. Other free text is as it was written, so read this before you share it.`;
/** Each try plays the whole conversation again. */
const MOST_TRIES = 6;
const UNSTARTED: Failure = { step: 0, act: '', reply: '', mismatches: [], faults: [] };

/** A conversation as a scenario file, played before it is handed over. Undefined if nobody has done anything. */
export async function scenarioOf(
  { store }: Conversations,
  conversation: Conversation,
): Promise<SavedScenario | undefined> {
  const { id, workflow, state } = conversation;
  const log = underCurrentNames(state, await store.log.read(id, { before: state.version + 1 }));
  if (scriptOf(conversation, log, NO_MASK).steps.length === 0) return undefined;

  const stage = () => ({ store: { ...createInMemoryStore(), guide: store.guide }, workflows: [workflow] });
  async function open(name: string) {
    const file = state.files?.find((each) => standInName(state, each) === name);
    const bytes = file && (await store.files?.get(id, file.id));
    return bytes && new File([Buffer.from(bytes)], name);
  }
  const read = (script: Script) =>
    parseScenarios('scenario', fileOf(workflow, thoroughly(script)), [workflow], open);
  async function play(script: Script) {
    const parsed = read(script);
    const [scenario] = parsed.ok ? parsed.value : [];
    // It throws if the conversation can't be started, as when the workflow's `facts` fail for a stranger.
    const failure = scenario && (await runScenario(scenario, stage()).catch(() => UNSTARTED));
    const problem = parsed.ok ? failure && describe(failure) : `as it is read. ${parsed.refusal.message}`;
    return { script, scenario, problem, passed: failure?.step ?? scenario?.steps.length ?? 0 };
  }
  const playAs = (mask: Mask) => play(scriptOf(conversation, log, mask));
  function handOver(script: Script, outcome: string, isFaithful = false) {
    const attached = script.steps.flatMap(({ act }) => act.attach ?? []).map(String);
    const verdict =
      attached.length > 0
        ? `${outcome} The attached files are not in it: put samples of your own beside it, as ${listOf(attached)}.`
        : outcome;
    return {
      name: `${workflow.id}-scenario.yaml`,
      text: fileOf(workflow, script, verdict),
      verdict,
      isFaithful,
    };
  }

  // A workflow's code may know one value and not another, and no definition says which.
  let standIns = standInsFor(valuesGiven(workflow, log));
  let best = await playAs(new Disguise(workflow, log, standIns));
  for (const doubted of standIns.filter(({ other }) => other !== undefined).slice(0, MOST_TRIES)) {
    if (!best.problem) break;
    const swapped = standIns.map((each) => (each === doubted ? { ...each, used: each.other ?? null } : each));
    const tried = await playAs(new Disguise(workflow, log, swapped));
    if (tried.passed > best.passed) [best, standIns] = [tried, swapped];
  }
  if (!best.problem) return handOver(best.script, 'It was played with the built-in model, and passed.', true);

  if (best.scenario && !(await playAs(NO_MASK)).problem) {
    // Only the replacements are at fault, so the checks from there on are taken from what they lead to.
    const steps = best.script.steps.slice(0, best.passed);
    for await (const { index, isDone, before, after } of playSteps(best.scenario, stage())) {
      const act = best.script.steps[index]?.act;
      if (index < best.passed || !act) continue;
      if (isDone) steps.push({ act, checks: checksBetween(before, after, NO_MASK) });
    }
    const retold = await play({ ...best.script, steps });
    const labels = standIns.flatMap(({ field, real, used }) => (sameValue(real, used) ? [] : field.label));
    if (!retold.problem)
      return handOver(
        retold.script,
        [
          `It passes, but from step ${best.passed + 1} it goes another way than the conversation did, because personal details were replaced.`,
          labels.length > 0 && `Look at the stand-in for ${listOf([...new Set(labels)])}.`,
          'From there on it checks what the replacements lead to.',
          steps.length < best.script.steps.length && 'Steps that could no longer be done are left out.',
        ]
          .filter(Boolean)
          .join(' '),
      );
  }
  return handOver(
    thoroughly(best.script),
    `It fails with the built-in model, ${best.problem} Its checks are what the conversation did, perhaps with another model, definition or memory.`,
  );
}

const thoroughly = ({ start, steps }: Script): Script => ({
  start,
  steps: steps.map(({ act, checks, thorough = checks }) => ({ act, checks: thorough })),
});

function describe({ step, mismatches: [mismatch] }: Failure): string {
  // A fault's message comes from the workflow's code, and might quote what the file leaves out.
  return mismatch
    ? `at step ${step + 1}: ${mismatch.path.join(' ')} should be ${mismatch.expected}, and is ${mismatch.found}.`
    : `at step ${step + 1}, which can’t be done.`;
}

function fileOf({ id, noun }: Workflow, { start, steps }: Script, verdict = ''): string {
  const document = new Document({
    workflow: id,
    now: start,
    scenarios: [{ name: `a saved ${noun}`, steps: steps.map(({ act, checks }) => ({ ...act, ...checks })) }],
  });
  document.commentBefore = `${HEADER}\n${verdict.replace(/(?<=\.) (?=\p{Lu})/gu, '\n')}`.replace(/^/gm, ' ');
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** The file itself, or with `?format=json` the file and its verdict, for a page to show. */
export async function scenarioDownload(
  { conversations, request }: { conversations: Conversations; request: Request },
  conversation: Conversation,
): Promise<Response> {
  const saved = await scenarioOf(conversations, conversation);
  if (new URL(request.url).searchParams.get('format') === 'json') return json(saved ?? null);
  if (!saved) return new Response('Nothing has been said in this conversation yet.', { status: 409 });
  return download(saved.text, saved.name, 'application/yaml; charset=utf-8');
}
