/** Pure work that can be paused at each `yield`. */
export type Steps<Result> = Generator<void, Result, void>;

/** A plain function. A caller that must not hold up a server can take its `steps` instead. */
export type Stepwise<Args extends unknown[], Result> = ((...args: Args) => Result) & {
  steps(...args: Args): Steps<Result>;
};

export function stepwise<Args extends unknown[], Result>(
  steps: (...args: Args) => Steps<Result>,
): Stepwise<Args, Result> {
  return Object.assign((...args: Args) => atOnce(steps(...args)), { steps });
}

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
