// The library's public face. Whatever is exported here has to keep working in every later release.
import { join, resolve } from 'node:path';
import { openLibsqlStore as open } from '@/db/libsql-store';
import { HOME } from '@/lib/cli/home';
import type { Workflow } from '@/lib/core/define';
import { indexGuide, loadedIn, loadFolder } from '@/lib/engine/loading/load';
import type { MemoryRows, Store } from '@/lib/store/store';

export type { PreparationAgent } from '@/lib/agent/preparation/preparer';
export type { Trace } from '@/lib/agent/trace';
export type { Subscriber, TurnEvent } from '@/lib/agent/turn-events';
export { checkWorkflow } from '@/lib/core/analysis/check';
export { type Refusal, type Result, unwrap } from '@/lib/core/base/refusal';
export * from '@/lib/core/define';
export type { TypesOf } from '@/lib/core/definition/workflow';
export { EVENT_FORMAT, type Event } from '@/lib/core/events';
export type { Verdict, Write } from '@/lib/core/grounding/judge';
export { type Memory, searchTextOf } from '@/lib/core/memory/memory';
export { type PublicState, publicState } from '@/lib/core/views/public-state';
export { createEngine, type Engine, type EngineOptions } from '@/lib/engine/engine';
export type { Answered, ConversationHandle } from '@/lib/engine/handle';
export { runWorkflowCode } from '@/lib/engine/workflow-code';
export { english } from '@/lib/language/english';
export type { Language, Occasion, Reading, WordedReply } from '@/lib/language/language';
export { memoryIn, memoryOf, standingNotesOf } from '@/lib/memory/memory';
export type { Conversation, Scope } from '@/lib/store/conversation';
export { createInMemoryStore } from '@/lib/store/in-memory-store';
export { runnersFor } from '@/lib/store/runners';
export type * from '@/lib/store/store';
export type { SessionSetup, ToolCall, VoiceAdapter, VoiceEvent, VoiceSession } from '@/lib/voice/adapter';
export { VoiceError } from '@/lib/voice/adapter';
export type { CallEvent } from '@/lib/voice/call-events';
export { geminiLive } from '@/lib/voice/gemini-live';
export { openaiRealtime } from '@/lib/voice/openai-realtime';
export { RealtimeAgent } from '@/lib/voice/realtime-agent';

/** Opens a `file:` path or a libSQL URL, and applies the migrations that it lacks. A server may share it. */
export function openLibsqlStore(options: {
  url: string;
  authToken?: string;
  /** How many of each conversation's latest traces are kept. */
  traces?: number;
}): Promise<Store & { memory: MemoryRows; finishErasures(): Promise<boolean> }> {
  return open({ ...options, migrationsFolder: join(HOME, 'db/migrations') });
}

/** Loads and checks the `workflow.ts` in a folder, and puts its guide in the store. Throws with each mistake's line. */
export async function loadWorkflow(folder: string, store: Store): Promise<Workflow> {
  const places = { project: process.cwd(), home: HOME };
  const [loaded] = loadedIn([await loadFolder(resolve(folder))], places);
  if (!loaded) throw new Error(`There is no workflow in ${folder}.`);
  for (const { message } of loaded.guideProblems)
    process.emitWarning(`${message} It is left out of the guide.`);
  await indexGuide(store.guide, loaded);
  return loaded.workflow;
}
