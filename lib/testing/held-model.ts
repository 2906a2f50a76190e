import type { LanguageModelV3CallOptions } from '@ai-sdk/provider';
import { MockLanguageModelV3 } from 'ai/test';
import { scriptedModel } from './scripted-model';

interface HeldCall {
  /** The traveler's message. */
  said: string;
  answer(move?: Parameters<typeof scriptedModel>[0][number]): void;
}

/** A hosted model whose calls wait until a test answers them. `open` has those that are waiting, oldest first. */
export function heldModel() {
  const open: HeldCall[] = [];
  const model = new MockLanguageModelV3({
    modelId: 'held',
    doStream: (options) =>
      new Promise((resolve, reject) => {
        const close = () => open.includes(call) && open.splice(open.indexOf(call), 1);
        const call: HeldCall = {
          said: saidIn(options),
          answer: (move = 'Welcome.') => close() && resolve(scriptedModel([move]).doStream(options)),
        };
        open.push(call);
        options.abortSignal?.addEventListener('abort', () => close() && reject(options.abortSignal?.reason));
      }),
  });
  return { model, open };
}

function saidIn({ prompt }: LanguageModelV3CallOptions): string {
  const part = prompt.findLast((message) => message.role === 'user')?.content.at(-1);
  return part?.type === 'text' ? part.text : '';
}
