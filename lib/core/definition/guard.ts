import { clip } from '@/lib/core/base/prose';
import type { Fault } from '@/lib/core/faults/events';
import type { Hide } from '@/lib/core/sensitive/hide';

/** Workflow code that broke a rule of ours, in our words. */
export class BrokenRule extends Error {
  override name = 'BrokenRule';
}

/** All of a workflow's own code runs under its guard, which turns what goes wrong into a `Fault`. */
export class Guard {
  /** The loader replaces this, as it has the source, and can place a call that hangs too. */
  locate: (path: string, error: unknown) => string | undefined = (_, error) =>
    isBrokenRule(error) ? undefined : /([^/\\]+:\d+):\d+\)?$/m.exec(Object(error).stack)?.[1];
  /** A digest of the files that the code came from, where the loader read it. */
  source = '';
  readonly #watching: Map<string, Fault>[] = [];

  faultOf(path: string, error: unknown, hide: Hide = String): Fault {
    const place = this.locate(path, error);
    if (isBrokenRule(error)) return { path, place, cause: hide(error.message) };
    const { name = 'A throw', message = error, cause } = Object(error);
    // `fetch` says only "fetch failed", and keeps the reason as the cause.
    const told = [message, Object(cause).message].filter(Boolean).join(': ');
    return { path, place, cause: String(name), message: clip(hide(told), 500).toWellFormed() };
  }

  /** Code that has to answer at once. It never throws: `instead` answers for it, so that every page can still be drawn. */
  run<Value>(path: string, code: () => Value, instead: Value, hide?: Hide): Value {
    try {
      return code();
    } catch (error) {
      for (const seen of this.#watching) if (!seen.has(path)) seen.set(path, this.faultOf(path, error, hide));
      return instead;
    }
  }

  /** Does some work that doesn't wait, and says what failed under it. */
  watch<Value>(work: () => Value): { value: Value; faults: Fault[] } {
    const seen = new Map<string, Fault>();
    this.#watching.push(seen);
    try {
      return { value: work(), faults: [...seen.values()] };
    } finally {
      this.#watching.pop();
    }
  }
}

/** By name, as Next holds several copies of the class. */
const isBrokenRule = (error: unknown): error is Error => Object(error).name === 'BrokenRule';
