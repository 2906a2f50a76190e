import type { Answers } from '@/lib/core/definition/definition';
import { unseal, vaultOf } from '@/lib/core/sensitive/seals';

/** Conditions and computed values are plain functions, so the way to learn what one depends on is to watch it run. */
export function watchReads<Value>(
  answers: Answers,
  run: (watched: Answers) => Value,
): { value: Value; reads: string[]; isFromSealed: boolean } {
  const reads = new Set<string>();
  let isFromSealed = false;
  const whole = unseal(answers, vaultOf(answers), () => {
    isFromSealed = true;
  });
  const watched = Object.entries(whole).map(([form, values]) => [
    form,
    new Proxy(values, {
      get(target, key) {
        reads.add(`${form}.${String(key)}`);
        return Reflect.get(target, key);
      },
    }),
  ]);
  const value = run(Object.fromEntries(watched));
  return { value, reads: [...reads], isFromSealed };
}
