import type { Known } from '@/lib/agent/turn/known';
import type { Asides } from '@/lib/agent/turn/turn';
import { asMarkdown } from '@/lib/core/base/prose';
import { tellLeavingMemory } from '@/lib/core/memory/memory-operations';
import type { State } from '@/lib/core/state';
import type { Language } from '@/lib/language/language';
import { whatStays } from './what-stays';

/** What the product itself says of memory beside a model's reply, in Markdown. */
export function afterwordsOf(
  language: Language,
  known: Known,
  before: State,
  { afterwords }: Asides,
  isHosted: boolean,
): string[] {
  // The built-in model has said this already, as it does after a tap.
  const left = isHosted ? tellLeavingMemory(known.scene.workflow, before, known.events) : [];
  const told = [...left, ...whatStays(language, known, before)].map(asMarkdown);
  const paragraph = [...new Set([...afterwords, ...told])].join(' ');
  return paragraph ? [paragraph] : [];
}
