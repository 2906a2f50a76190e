import type { Answers } from '@/lib/core/definition/definition';

/** Conditions and computed values are plain functions, so the way to learn what one depends on is to watch it run. */
export function watchReads<Value>(
  answers: Answers,
  run: (watched: Answers) => Value,
): { value: Value; reads: string[] } {
  const reads = new Set<string>();
  const watched = Object.entries(answers).map(([form, values]) => [
    form,
    new Proxy(values, {
      get(target, key) {
        reads.add(`${form}.${String(key)}`);
        return Reflect.get(target, key);
      },
    }),
  ]);
  const value = run(Object.fromEntries(watched));
  return { value, reads: [...reads] };
}
