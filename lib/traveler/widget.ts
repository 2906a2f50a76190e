import { paletteOf } from '@/lib/core/definition/brand';
import type { Workflow } from '@/lib/core/definition/workflow';
import { brandFor } from '@/lib/server/brand';
import type { Runtime } from '@/lib/server/runtime';
import { holderOf, passFor } from '@/lib/server/sessions/pass';
import { readUserToken } from '@/lib/server/sessions/user-token';
import type { Admission, Arrival, Launcher, Refused } from '@/lib/server/widget-protocol';
import { digestOf } from '@/lib/store/identifiers';
import { ownConversations } from './views';

type Parts = Pick<Runtime, 'store' | 'conversations' | 'settings'>;

export function launcherOf(parts: Parts, workflow: Workflow): Launcher {
  const { name = workflow.title, palette = paletteOf() } = brandFor(parts, workflow) ?? {};
  return { workflow: workflow.id, name, palette };
}

/** Gives the widget its pass, and says where to carry on. A token that is refused never falls back on the visitor's key. */
export async function admitToWidget(
  parts: Parts,
  workflow: Workflow,
  { key, token, conversation }: Arrival,
): Promise<Admission | Refused> {
  const { secret } = parts.settings.widget;
  const read = token === undefined ? undefined : await readUserToken(token, secret);
  if (read && 'refusal' in read) return read.refusal;
  const pass = read && secret ? await passFor(read.user, secret) : key;
  const holder = await holderOf(pass, secret);
  if (!holder) return { code: 'invalid', reason: 'The visitor’s key is not one that the widget made.' };

  const { browser, user } = holder;
  const listed = workflow.requireSignIn && !user ? [] : await ownConversations(parts, browser, workflow.id);
  const shown = listed.find(({ id }) => id === conversation) ?? listed[0];
  return { pass, user: user && digestOf(`${key} ${browser}`), conversation: shown?.id };
}
