/**
 * Some work's result, or undefined if it needs longer. The work runs on. The timer goes as soon as it can,
 * as a timer keeps the whole request that set it in memory.
 */
export function waitAtMost<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined).unref();
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
