import type { ChatActions } from '@/components/chat/actions';
import type { WorkspaceProps } from '@/components/traveler/workspace';
import type { Result } from '@/lib/core/base/refusal';
import type { OutsideMove } from '@/lib/engine/playground';
import type { SourceFile } from '@/lib/studio/source-files';
import type { Saved, Trial } from '@/lib/studio/studio';

export type Practice = Pick<WorkspaceProps, 'id' | 'initial'>;

type InChat<Action> = Action extends (input: infer Input) => infer Output
  ? (input: Input & { chat: string }) => Output
  : never;

export interface StudioActions {
  saveSource(input: { workflow: string; file: SourceFile }): Promise<Result<Saved>>;
  rehearseEdit(input: { workflow: string; draft?: SourceFile }): Promise<Result<Trial>>;
  startPractice(input: { workflow: string }): Promise<Result<Practice>>;
  sendInPractice: InChat<ChatActions['send']>;
  followInPractice: InChat<ChatActions['follow']>;
  stopInPractice: InChat<ChatActions['stop']>;
  tapInPractice: InChat<WorkspaceProps['actions']['tap']>;
  moveInPractice(input: { chat: string; move: OutsideMove }): Promise<Result<unknown>>;
}
