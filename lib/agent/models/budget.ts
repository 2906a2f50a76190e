/** Where tokens are counted, by UTC day. Processes that share one share their budget. */
export interface Spending {
  on(day: string): Promise<number>;
  add(day: string, tokens: number): Promise<void>;
}

/** The tokens that hosted models may use in a day. */
export class Budget {
  constructor(
    private readonly now: () => string,
    readonly tokensADay = Number.POSITIVE_INFINITY,
    private readonly spending = spendingInMemory(),
  ) {}

  spentToday(): Promise<number> {
    return this.spending.on(this.#today);
  }

  async isSpent(): Promise<boolean> {
    return Number.isFinite(this.tokensADay) && (await this.spentToday()) >= this.tokensADay;
  }

  spend(tokens: number): Promise<void> {
    return this.spending.add(this.#today, tokens);
  }

  get #today(): string {
    return this.now().slice(0, 'YYYY-MM-DD'.length);
  }
}

function spendingInMemory(): Spending {
  const byDay = new Map<string, number>();
  return {
    on: async (day) => byDay.get(day) ?? 0,
    add: async (day, tokens) => void byDay.set(day, (byDay.get(day) ?? 0) + tokens),
  };
}
