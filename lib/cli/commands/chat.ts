import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import type { Project } from '@/lib/cli/project';
import { typedPath } from '@/lib/cli/typed-path';
import { unwrap } from '@/lib/core/base/refusal';
import { loadWorkflows } from '@/lib/engine/loading/load';
import { Playground } from '@/lib/engine/playground';
import { modelsOf } from '@/lib/server/open-runtime';
import type { Conversation } from '@/lib/store/conversation';
import { act } from '@/lib/studio/scenarios/acts';
import { scenarioOf } from '@/lib/studio/scenarios/save-scenario';
import type { Step } from '@/lib/studio/scenarios/scenario-file';
import { type ConversationView, conversationView } from '@/lib/traveler/views';
import { chooseWorkflows } from './choose-workflow';

const HELP = `/state          the checklist, answers and facts
/allow, /deny   answer the permission card
/succeed, /fail answer the oldest request, as its supplier or the team
/verify KEY     verify a fact, as the host
/keep, /accept  settle the oldest review flag
/save FILE      save this chat as a scenario
/quit`;

/** Reads lines until the input ends, so it can be piped to. */
export async function chat({ settings, places }: Project, id: string | undefined): Promise<void> {
  const folders = chooseWorkflows(await loadWorkflows(places), id);
  const playground = new Playground(modelsOf(settings));
  const { engine } = playground;
  await playground.define(folders);
  let conversation = unwrap(await playground.start(folders[0]?.workflow.id ?? ''));
  const viewNow = () => conversationView(engine.conversations, conversation);
  const { title, noun, welcome } = conversation.workflow;
  console.log(
    `${title}, with the ${settings.model?.modelId ?? 'built-in'} model. Nothing is stored or sent. /help lists the commands.`,
  );
  console.log(welcome?.intro ?? `Say hello, or tell us about your ${noun} in any order.`);

  async function take(line: string): Promise<string | undefined> {
    const [, command, argument = ''] = /^\/(\S*)\s*(.*)/.exec(line) ?? [];
    if (command === 'state') return describeState(await viewNow());
    if (command === 'save' && argument) return save(argument);
    const step = command === undefined ? { say: line } : stepFor(command, argument, conversation);
    if (typeof step === 'string') return step;
    const { version } = conversation.state;
    const acted = await act(engine, conversation, `line ${version}`, step);
    await engine.idle();
    conversation = unwrap(await playground.load(conversation.id));
    return acted.ok ? describeSince(version, await viewNow(), conversation) : acted.refusal.message;
  }

  async function save(path: string): Promise<string> {
    const file = await scenarioOf(engine.conversations, conversation);
    if (!file) return 'Nothing has been said yet.';
    const written = mkdir(dirname(typedPath(path)), { recursive: true }).then(() =>
      writeFile(typedPath(path), file.text, { flag: 'wx' }),
    );
    return written.then(
      () => `Saved to ${path}. ${file.verdict}`,
      (error) =>
        error.code === 'EEXIST' ? `${path} exists already.` : `It could not be saved: ${error.message}`,
    );
  }

  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt: '\n> ' });
  const prompt = () => process.stdin.isTTY && process.stdin.readable && lines.prompt();
  prompt();
  for await (const typed of lines) {
    const line = typed.trim();
    if (line === '/quit') break;
    if (line && !process.stdin.isTTY) console.log(`\n> ${line}`);
    if (line) console.log(await take(line));
    prompt();
  }
  lines.close();
  await engine.close();
}

/** The one that /allow and /deny answer. */
const nextCard = ({ approvals }: Conversation['state']) =>
  approvals.find(({ status }) => status === 'pending');

/** The step that a command stands for, or why there is none. */
function stepFor(command: string, argument: string, { state }: Conversation): Step | string {
  const action = nextCard(state)?.action;
  const tag = state.inbox.find(({ status }) => status === 'pending')?.tag;
  const target = state.flags.find(({ status }) => status === 'open')?.target;
  if (command === 'allow' || command === 'deny')
    return action
      ? { [command === 'allow' ? 'approve' : 'deny']: action }
      : 'No card is waiting for permission.';
  if (command === 'succeed' || command === 'fail')
    return tag ? { [command]: tag } : 'No request is waiting for an answer.';
  if (command === 'keep' || command === 'accept')
    return target ? { resolve: { [target]: command } } : 'No flag is open.';
  return command === 'verify' && argument ? { verify: { [argument]: true } } : HELP;
}

function describeSince(
  version: number,
  { exchanges, requests, toolCards }: ConversationView,
  { state }: Conversation,
): string {
  const said = exchanges
    .filter(({ sequence }) => sequence > version)
    .flatMap(({ receipt, reply }) => [
      ...(receipt?.lines.map(({ verb, parts }) => `  [${verb}: ${parts.join(' · ')}]`) ?? []),
      ...(reply?.text ? [reply.text.replace(/\\(.)|\*\*/g, '$1')] : []),
    ]);
  const cards = [...requests, ...toolCards]
    .filter(({ stage }) => stage === 'awaiting-permission')
    .map(({ approvalId, title, rows }) => {
      const details = rows.map(({ label, shown }) => `${label} ${shown}`).join(' · ');
      const hint = approvalId === nextCard(state)?.id ? '/allow or /deny' : 'Waits its turn';
      return `  [${title}${details && `: ${details}`}. ${hint}]`;
    });
  return [...said, ...cards].join('\n');
}

function describeState({ panels: { goals, steps, held, facts, progress } }: ConversationView): string {
  const section = (title: string, rows: string[]) =>
    rows.length > 0 ? [title, ...rows.map((row) => `  ${row}`)] : [];
  return [
    ...goals.flatMap(({ title, items }) =>
      section(
        title,
        items.map((item) => `${item.title}: ${item.badge}`),
      ),
    ),
    ...section(
      'Answers',
      steps.flatMap(({ fields }) =>
        fields.flatMap(({ label, shown, why }) =>
          shown ? `${label}: ${shown}${why ? ` (${why})` : ''}` : [],
        ),
      ),
    ),
    ...section(
      'Held',
      held.map(({ label, shown, why }) => `${label}: ${shown} (${why})`),
    ),
    ...section(
      'Facts',
      facts.map(({ text, status }) => `${text} (${status})`),
    ),
    `${progress.settled} of ${progress.total} settled${progress.ready ? ', and ready' : ''}.`,
  ].join('\n');
}
