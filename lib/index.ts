// The library's public face. Whatever is exported here has to keep working in every later release.
import { join, resolve } from 'node:path';
import { openLibsqlStore as open } from '@/db/libsql-store';
import { HOME } from '@/lib/cli/home';
import type { Workflow } from '@/lib/core/define';
import type { MemoryRows, Store } from '@/lib/runners/store';
import { indexGuide, loadedIn, loadFolder } from '@/lib/server/definitions/load';

export type { PreparationAgent } from '@/lib/agent/preparation/preparer';
export type { Trace } from '@/lib/agent/trace';
export type { Subscriber, TurnEvent } from '@/lib/agent/turn-events';
export { checkWorkflow } from '@/lib/core/analysis/check';
export * from '@/lib/core/define';
export { EVENT_FORMAT, type Event } from '@/lib/core/events';
export type { Verdict, Write } from '@/lib/core/judge';
export { type Memory, searchTextOf } from '@/lib/core/memory';
export { type Refusal, type Result, unwrap } from '@/lib/core/refusal';
export { type PublicState, publicState } from '@/lib/core/views/public-state';
export { english } from '@/lib/language/english';
export type { Language, Occasion, Reading, WordedReply } from '@/lib/language/language';
export { memoryOf, standingNotesOf } from '@/lib/memory/memory';
export type { Conversation, Scope } from '@/lib/runners/conversations';
export { createInMemoryStore } from '@/lib/runners/in-memory-store';
export { runnersFor } from '@/lib/runners/runners';
export type * from '@/lib/runners/store';
export { runWorkflowCode } from '@/lib/server/effects/workflow-code';
export { createEngine, type Engine, type EngineOptions } from '@/lib/server/engine';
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
}): Promise<Store & { memory: MemoryRows; finishErasures(): Promise<boolean> }> {
  return open({ ...options, migrationsFolder: join(HOME, 'db/migrations') });
}

/** Loads and checks the `workflow.ts` in a folder, and puts its guide in the store. Throws with each mistake's line. */
export async function loadWorkflow(folder: string, store: Store): Promise<Workflow> {
  const places = { project: process.cwd(), home: HOME };
  const [loaded] = loadedIn([await loadFolder(resolve(folder))], places);
  if (!loaded) throw new Error(`There is no workflow in ${folder}.`);
  await indexGuide(store.guide, loaded);
  return loaded.workflow;
}
