/** `default` leaves it to the provider. */
export const EFFORTS = ['low', 'medium', 'high', 'default'] as const;

export type Effort = (typeof EFFORTS)[number];

export interface HostedModelChoice {
  provider: 'anthropic' | 'openai' | 'google' | 'openai-compatible';
  modelId: string;
  apiKey?: string;
  baseURL?: string;
  /** How long it may be silent. */
  timeoutSeconds: number;
  /** Low by default, where the model is known to take one. */
  effort?: Effort;
}
